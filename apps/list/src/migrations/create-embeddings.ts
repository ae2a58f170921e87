import { migration, unlessColumnExists } from '@huojia/platform/mysql';
import { TEXT_TABLE } from './create-controls';

export const createEmbeddings = migration('CreateEmbeddings1798934400010', [
  `CREATE TABLE IF NOT EXISTS embedding_model (
    id CHAR(32) NOT NULL PRIMARY KEY,
    choice TEXT NOT NULL COMMENT 'JSON',
    digest CHAR(32),
    samples MEDIUMTEXT NOT NULL COMMENT 'JSON',
    is_queued TINYINT NOT NULL DEFAULT 0,
    is_in_service TINYINT NOT NULL DEFAULT 0,
    version BIGINT NOT NULL DEFAULT 0
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS sku_embedding (
    model_id CHAR(32) NOT NULL,
    sku_id BIGINT NOT NULL,
    spu_id BIGINT NOT NULL,
    text_hash CHAR(32) NOT NULL,
    is_on_sale TINYINT NOT NULL,
    embedding VARBINARY(4096) NOT NULL,
    version BIGINT NOT NULL,
    PRIMARY KEY (model_id, sku_id),
    KEY (model_id, version),
    KEY (model_id, text_hash)
  ) ENGINE = InnoDB DEFAULT CHARSET = ascii COLLATE = ascii_bin`,
  `CREATE TABLE IF NOT EXISTS embedding_queue (
    sku_id BIGINT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    KEY (version)
  ) ENGINE = InnoDB`,
  ...unlessColumnExists(
    'index_state',
    'embedding_model',
    'ALTER TABLE index_state ADD COLUMN embedding_model CHAR(32)',
  ),
  ...unlessColumnExists(
    'index_state',
    'embedding_error',
    'ALTER TABLE index_state ADD COLUMN embedding_error TEXT CHARACTER SET utf8mb4',
  ),
]);
