import { migration, unlessColumnExists } from '@huojia/platform/mysql';

export const addVariantId = migration(
  'AddVariantId1798934400000',
  unlessColumnExists('sku_info', 'variant_id', 'ALTER TABLE sku_info ADD variant_id VARCHAR(100)'),
);
