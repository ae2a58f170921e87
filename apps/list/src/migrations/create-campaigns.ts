import { migration } from '@huojia/platform/mysql';
import { TEXT_TABLE } from './create-controls';

export const createCampaigns = migration('CreateCampaigns1798934400000', [
  `ALTER TABLE query_rule
    MODIFY query VARCHAR(200),
    MODIFY actions MEDIUMTEXT NOT NULL COMMENT 'JSON: the rule without its id and query'`,
  `CREATE TABLE IF NOT EXISTS collection (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    content MEDIUMTEXT NOT NULL COMMENT 'JSON'
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS banner (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    content TEXT NOT NULL COMMENT 'JSON'
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS facet_setting (
    page VARCHAR(40) NOT NULL PRIMARY KEY COMMENT 'A category, or empty for the whole shop',
    content MEDIUMTEXT NOT NULL COMMENT 'JSON'
  ) ${TEXT_TABLE}`,
]);
