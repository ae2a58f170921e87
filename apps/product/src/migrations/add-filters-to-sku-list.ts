import { migration } from '@huojia/platform/mysql';

/** The covering index of the staff's list must hold every column by which the list is filtered or ordered. */
export const addFiltersToSkuList = migration('AddFiltersToSkuList1799020800200', [
  `ALTER TABLE sku_info DROP INDEX sku_list, ADD INDEX sku_list
    (id, is_sale, sku_code, sku_name, barcode, variant_id, spu_id, category3_id, tm_id, stock, sale_count)`,
]);
