import { migration } from '@huojia/platform/mysql';
import { TEXT_TABLE } from './create-controls';

export const createSearchLog = migration('CreateSearchLog1798588800002', [
  `CREATE TABLE IF NOT EXISTS search_day (
    day DATE NOT NULL PRIMARY KEY,
    searches BIGINT NOT NULL,
    misses BIGINT NOT NULL COMMENT 'Searches with no exact hit'
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS search_day_query (
    day DATE NOT NULL,
    folded CHAR(32) NOT NULL,
    query VARCHAR(200) NOT NULL,
    searches BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    update_time TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP,
    PRIMARY KEY (day, folded)
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS learned_query (
    folded CHAR(32) NOT NULL PRIMARY KEY,
    query VARCHAR(200) NOT NULL,
    searches BIGINT NOT NULL,
    first_searcher CHAR(12) NOT NULL COMMENT 'Keyed by the query too, so rows cannot be linked to a person',
    second_searcher CHAR(12),
    is_shared TINYINT NOT NULL DEFAULT 0 COMMENT 'A third person has searched for it',
    update_time TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP,
    KEY (is_shared, searches),
    KEY (update_time)
  ) ${TEXT_TABLE}`,
]);
