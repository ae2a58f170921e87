import { migration } from '@huojia/platform/mysql';

const OPTIONS = 'ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin';

export const createChangeFeed = migration('CreateChangeFeed1798934400002', [
  `CREATE TABLE IF NOT EXISTS feed_outbox (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    lane ENUM('edit', 'bulk') NOT NULL,
    sku_ids MEDIUMTEXT COMMENT 'NULL: any SKU may have changed',
    after_sku_id BIGINT NOT NULL DEFAULT 0,
    KEY (lane, id)
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS feed_entry (
    sku_id BIGINT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL UNIQUE,
    revision BIGINT COMMENT 'NULL: deleted',
    sku_code VARCHAR(100)
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS feed_head (id TINYINT NOT NULL PRIMARY KEY, version BIGINT NOT NULL) ${OPTIONS}`,
  // The feed begins with the goods that exist. Under this isolation level, reading them locks none.
  'SET TRANSACTION ISOLATION LEVEL READ COMMITTED',
  `INSERT INTO feed_entry (sku_id, version, revision, sku_code)
    SELECT id, ROW_NUMBER() OVER (ORDER BY id), COALESCE(UNIX_TIMESTAMP(update_time), 0) * 1000000, sku_code
    FROM sku_info WHERE id BETWEEN 1 AND 9007199254740991 AND NOT EXISTS (SELECT 1 FROM feed_entry)`,
  'INSERT IGNORE INTO feed_head SELECT 1, COALESCE(MAX(version), 0) FROM feed_entry',
]);
