import { migration, unlessColumnExists } from '@huojia/platform/mysql';

const OPTIONS = 'ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin';

export const createPriceSchedules = migration('CreatePriceSchedules1798848000000', [
  ...unlessColumnExists('sku_info', 'list_price', 'ALTER TABLE sku_info ADD list_price DECIMAL(12, 2)'),
  // The times are DATETIME in UTC, because TIMESTAMP ends in 2038.
  `CREATE TABLE IF NOT EXISTS price_schedule (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    name VARCHAR(100) NOT NULL,
    start_time DATETIME(3),
    end_time DATETIME(3),
    is_imported TINYINT NOT NULL DEFAULT 0,
    is_deleted TINYINT NOT NULL DEFAULT 0,
    due_time DATETIME(3) COMMENT 'When its SKUs must next be published',
    after_sku_id BIGINT NOT NULL DEFAULT 0 COMMENT 'How far that has come',
    KEY (due_time),
    KEY (end_time)
  ) ${OPTIONS}`,
  // It has no foreign key, which would lock 100,000 SKUs against edits while a schedule is saved.
  `CREATE TABLE IF NOT EXISTS scheduled_price (
    schedule_id BIGINT NOT NULL,
    sku_id BIGINT NOT NULL,
    price DECIMAL(12, 2) NOT NULL,
    PRIMARY KEY (schedule_id, sku_id),
    KEY (sku_id, price),
    CHECK (price > 0)
  ) ${OPTIONS}`,
]);
