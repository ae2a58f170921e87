import { migration } from '@huojia/platform/mysql';

/**
 * A covering index in id order, so that the staff's list never reads descriptions to filter or count.
 * MySQL has no CREATE INDEX IF NOT EXISTS.
 */
export const indexSkuList = migration('IndexSkuList1798588800001', [
  `SET @statement = IF(
    EXISTS (SELECT 1 FROM information_schema.statistics
      WHERE table_schema = DATABASE() AND table_name = 'sku_info' AND index_name = 'sku_list'),
    'DO 0',
    'CREATE INDEX sku_list ON sku_info (id, is_sale, sku_code, sku_name)')`,
  'PREPARE index_sku_list FROM @statement',
  'EXECUTE index_sku_list',
  'DEALLOCATE PREPARE index_sku_list',
]);
