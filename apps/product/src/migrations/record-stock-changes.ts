import { migration, unlessColumnExists } from '@huojia/platform/mysql';

/** Earlier records have NULL in both columns, which reads as no change of stock. */
export const recordStockChanges = migration(
  'RecordStockChanges1798761600010',
  unlessColumnExists(
    'sku_change',
    'old_stock',
    'ALTER TABLE sku_change ADD old_stock INT, ADD new_stock INT',
  ),
);
