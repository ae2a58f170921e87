import { migration } from '@huojia/platform/mysql';

/** A SKU may have several values of one attribute. One statement replaces the index, because a foreign key needs it. */
export const allowSeveralValues = migration('AllowSeveralValues1798848000002', [
  'ALTER TABLE sku_attr_value DROP INDEX sku_id, ADD UNIQUE INDEX sku_id (sku_id, attr_id, value_id)',
]);
