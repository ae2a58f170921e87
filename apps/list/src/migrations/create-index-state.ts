import { migration } from '@huojia/platform/mysql';

export const createIndexState = migration('CreateIndexState1798588800000', [
  `CREATE TABLE IF NOT EXISTS index_state (
    id TINYINT NOT NULL PRIMARY KEY CHECK (id = 1),
    ticket BIGINT NOT NULL DEFAULT 0,
    dictionary_version BIGINT NOT NULL DEFAULT 0,
    controls_version BIGINT NOT NULL DEFAULT 0 COMMENT 'Moves with any of the merchant''s controls',
    live_index VARCHAR(200),
    next_index VARCHAR(200),
    filled_up_to BIGINT NOT NULL DEFAULT 0 COMMENT 'The SKU id that the filling of next_index has reached'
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
