import { migration } from '@huojia/platform/mysql';
import { TEXT_TABLE } from './create-controls';

export const createBaskets = migration('CreateBaskets1799107200101', [
  `CREATE TABLE IF NOT EXISTS basket (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    order_id VARCHAR(100) NOT NULL,
    time BIGINT NOT NULL COMMENT 'Milliseconds since 1970',
    size INT NOT NULL COMMENT 'The number of spu_ids',
    spu_ids MEDIUMTEXT CHARACTER SET ascii NOT NULL COMMENT 'Separated by commas',
    UNIQUE KEY (order_id),
    KEY by_time (time, id)
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS bought_together (
    spu_id BIGINT NOT NULL PRIMARY KEY,
    spu_ids TEXT CHARACTER SET ascii NOT NULL COMMENT 'Separated by commas, with the best first'
  ) ENGINE = InnoDB`,
  `CREATE TABLE IF NOT EXISTS bought_together_state (
    id TINYINT NOT NULL PRIMARY KEY CHECK (id = 1),
    stored_baskets BIGINT NOT NULL DEFAULT 0,
    learned_baskets BIGINT NOT NULL DEFAULT 0 COMMENT 'stored_baskets when the last complete run began',
    version BIGINT NOT NULL DEFAULT 0
  ) ENGINE = InnoDB`,
  'INSERT IGNORE INTO bought_together_state (id) VALUES (1)',
]);
