import { migration } from '@huojia/platform/mysql';

export const createMergedIds = migration('CreateMergedIds1799020800400', [
  `CREATE TABLE IF NOT EXISTS merged_id (
    field VARCHAR(20) NOT NULL,
    id BIGINT NOT NULL,
    target_id BIGINT NOT NULL,
    PRIMARY KEY (field, id)
  ) ENGINE = InnoDB COMMENT 'Brands and categories that were merged into others'`,
]);
