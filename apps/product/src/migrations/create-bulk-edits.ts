import { migration } from '@huojia/platform/mysql';

const OPTIONS = 'ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin';

export const createBulkEdits = migration('CreateBulkEdits1799020800202', [
  `CREATE TABLE IF NOT EXISTS bulk_edit (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    state ENUM('planning', 'preview', 'running', 'done', 'stopped') NOT NULL,
    field VARCHAR(20) NOT NULL,
    price_percent DOUBLE,
    unchanged INT NOT NULL DEFAULT 0,
    large_price_changes INT NOT NULL DEFAULT 0,
    withdrawals INT NOT NULL DEFAULT 0,
    actor VARCHAR(120),
    create_time TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
    start_time TIMESTAMP(3) NULL,
    KEY (state)
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS bulk_edit_item (
    edit_id BIGINT NOT NULL,
    sku_id BIGINT NOT NULL,
    old_value MEDIUMTEXT NOT NULL COMMENT 'JSON',
    new_value MEDIUMTEXT NOT NULL COMMENT 'JSON',
    outcome ENUM('pending', 'updated', 'skipped') NOT NULL,
    warning ENUM('largePriceChange', 'withdrawal'),
    problem TEXT COMMENT 'JSON',
    PRIMARY KEY (edit_id, sku_id),
    KEY by_outcome (edit_id, outcome, sku_id)
  ) ${OPTIONS}`,
]);
