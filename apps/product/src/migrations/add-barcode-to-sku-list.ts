import { migration } from '@huojia/platform/mysql';

/**
 * The staff's list also searches barcodes, so its covering index must hold them. One statement replaces the index,
 * because running instances of the previous release name it in their queries.
 */
export const addBarcodeToSkuList = migration('AddBarcodeToSkuList1798761600030', [
  'ALTER TABLE sku_info DROP INDEX sku_list, ADD INDEX sku_list (id, is_sale, sku_code, sku_name, barcode)',
]);
