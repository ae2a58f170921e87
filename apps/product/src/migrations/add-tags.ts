import { migration, unlessColumnExists } from '@huojia/platform/mysql';

export const addTags = migration(
  'AddTags1798848000001',
  unlessColumnExists('sku_info', 'tags', "ALTER TABLE sku_info ADD tags MEDIUMTEXT COMMENT 'One a line'"),
);
