import { migration } from '@huojia/mysql';

export const createIndexState = migration('CreateIndexState1798588800000', [
  `CREATE TABLE IF NOT EXISTS index_state (
    id TINYINT NOT NULL PRIMARY KEY CHECK (id = 1),
    ticket BIGINT NOT NULL DEFAULT 0,
    layout INT NOT NULL DEFAULT 0 COMMENT 'The version of the mapping and analysis',
    dictionary_version BIGINT NOT NULL DEFAULT 0,
    controls_version BIGINT NOT NULL DEFAULT 0 COMMENT 'Moves with any of the merchant''s controls',
    fill_round BIGINT NOT NULL DEFAULT 0,
    filled_up_to BIGINT COMMENT 'A SKU id while a new index is being filled, else NULL'
  ) ENGINE = InnoDB`,
  'INSERT IGNORE INTO index_state (id) VALUES (1)',
  `CREATE TABLE IF NOT EXISTS hot_score (
    sku_id BIGINT NOT NULL PRIMARY KEY,
    score BIGINT NOT NULL,
    epoch BIGINT NOT NULL COMMENT 'When the counts in Redis last began from zero',
    counted BIGINT NOT NULL COMMENT 'The count in Redis, in that epoch, that score already holds',
    indexed_score BIGINT NOT NULL DEFAULT 0,
    indexed_at DATETIME(3) NOT NULL DEFAULT '2000-01-01',
    behind TINYINT AS (score <> indexed_score) STORED,
    KEY (behind, indexed_at)
  ) ENGINE = InnoDB`,
]);
