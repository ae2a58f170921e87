import { migration } from '@huojia/platform/mysql';

export const createCountedOrders = migration('CreateCountedOrders1799107200100', [
  `CREATE TABLE IF NOT EXISTS counted_order (
    order_id VARCHAR(100) NOT NULL PRIMARY KEY,
    batch_id CHAR(36) CHARACTER SET ascii NOT NULL COMMENT 'The transaction that counted it'
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin`,
]);
