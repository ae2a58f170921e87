import { migration } from '@huojia/platform/mysql';

export const TEXT_TABLE = 'ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin';

/** `folded` is a digest of the normalised text, so that spellings that search treats alike are one row. */
const words = 'folded CHAR(32) NOT NULL PRIMARY KEY, word VARCHAR(50) NOT NULL';

export const createControls = migration('CreateControls1798588800001', [
  `CREATE TABLE IF NOT EXISTS dictionary_word (${words}) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS stop_word (${words}) ${TEXT_TABLE}`,
  `INSERT IGNORE INTO stop_word (folded, word) VALUES ${['的', 'and', 'for', 'of', 'the', 'with']
    .map((word) => `(LEFT(SHA2('${word}', 256), 32), '${word}')`)
    .join(', ')}`,
  `CREATE TABLE IF NOT EXISTS dictionary_change (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    word VARCHAR(50) NOT NULL,
    version BIGINT NOT NULL COMMENT 'Goods that hold the word and were analysed before this need a refresh',
    swept_at DATETIME(3) COMMENT 'When no such goods were first found',
    KEY (swept_at)
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS synonym (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    words TEXT NOT NULL COMMENT 'A JSON array',
    one_way TINYINT NOT NULL
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS query_rule (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    folded CHAR(32) NOT NULL UNIQUE,
    query VARCHAR(200) NOT NULL,
    actions TEXT NOT NULL COMMENT 'JSON: pin, hide and boost'
  ) ${TEXT_TABLE}`,
]);
