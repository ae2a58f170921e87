import { migration } from '@huojia/platform/mysql';

const OPTIONS = 'ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin';

export const recordImports = migration('RecordImports1798761600003', [
  `ALTER TABLE merged_name
    MODIFY kind ENUM('brand', 'category', 'category1', 'category2', 'attribute', 'value') NOT NULL`,
  `CREATE TABLE IF NOT EXISTS shop_identity (
    id TINYINT NOT NULL PRIMARY KEY,
    shop CHAR(8) NOT NULL
  ) ${OPTIONS} COMMENT 'Tells the exports of this shop from those of others'`,
  'INSERT IGNORE INTO shop_identity (id, shop) VALUES (1, LEFT(SHA2(UUID(), 256), 8))',
  `CREATE TABLE IF NOT EXISTS import_run (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    source VARCHAR(255) NOT NULL,
    actor VARCHAR(120) NOT NULL,
    state ENUM('running', 'finished', 'undoing') NOT NULL DEFAULT 'running',
    last_entry_id BIGINT COMMENT 'NULL until it changes something',
    update_time TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3)
  ) ${OPTIONS}`,
  `CREATE TABLE IF NOT EXISTS import_journal (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    run_id BIGINT NOT NULL,
    first_part_id BIGINT COMMENT 'Set on the later parts of an entry that is too large for one row',
    created INT NOT NULL DEFAULT 0,
    updated INT NOT NULL DEFAULT 0,
    deleted INT NOT NULL DEFAULT 0,
    content MEDIUMBLOB NOT NULL COMMENT 'Gzipped JSON',
    KEY (run_id, id)
  ) ${OPTIONS} COMMENT 'What each transaction of an import changed, for undoing it'`,
  `CREATE TABLE IF NOT EXISTS gmall_baseline (
    table_name VARCHAR(64) NOT NULL,
    id BIGINT NOT NULL,
    digests MEDIUMTEXT NOT NULL COMMENT 'JSON, by field',
    PRIMARY KEY (table_name, id)
  ) ${OPTIONS} COMMENT 'What the gmall database held at the last import'`,
]);
