import { migration } from '@huojia/platform/mysql';

export const recordRenumberedIds = migration('RecordRenumberedIds1798761600012', [
  `CREATE TABLE IF NOT EXISTS renumbered_id (
    table_name VARCHAR(64) NOT NULL,
    old_id BIGINT NOT NULL,
    new_id BIGINT NOT NULL,
    PRIMARY KEY (table_name, new_id),
    KEY (old_id)
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin COMMENT 'Ids that were too large for the API'`,
]);
