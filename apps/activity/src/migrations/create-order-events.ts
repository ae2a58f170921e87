import { migration } from '@huojia/platform/mysql';

export const createOrderEvents = migration('CreateOrderEvents1798761600011', [
  `CREATE TABLE IF NOT EXISTS order_event (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    time DATETIME(3) NOT NULL COMMENT 'UTC',
    payload MEDIUMTEXT NOT NULL COMMENT 'As in outbox, where a copy of it is published again'
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin`,
]);
