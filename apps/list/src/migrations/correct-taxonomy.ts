import { migration, unlessColumnExists } from '@huojia/platform/mysql';
import { TEXT_TABLE } from './create-controls';

export const correctTaxonomy = migration('CorrectTaxonomy1798848000010', [
  `CREATE TABLE IF NOT EXISTS ignored_name (
    folded CHAR(32) NOT NULL PRIMARY KEY,
    word VARCHAR(50) NOT NULL
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS type_correction (
    spu_id BIGINT NOT NULL PRIMARY KEY,
    type_id VARCHAR(100) NOT NULL
  ) ${TEXT_TABLE}`,
  'ALTER TABLE dictionary_change MODIFY word VARCHAR(50)',
  ...unlessColumnExists(
    'dictionary_change',
    'spu_id',
    "ALTER TABLE dictionary_change ADD COLUMN spu_id BIGINT COMMENT 'In place of a word, a product whose type changed'",
  ),
]);
