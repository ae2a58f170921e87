import { migration } from '@huojia/platform/mysql';

const UNPRICED = 'is_sale = 1 AND price = 0';

/** Earlier releases let staff put a SKU on sale for nothing. It now waits for a price, and the history says so. */
export const withdrawUnpricedSkus = migration('WithdrawUnpricedSkus1798761600011', [
  // At this level a scan neither keeps nor waits for the locks of rows that do not match.
  'SET TRANSACTION ISOLATION LEVEL READ COMMITTED',
  'START TRANSACTION',
  `INSERT INTO sku_change (sku_id, old_price, new_price, old_is_sale, new_is_sale, old_stock, new_stock, actor)
   SELECT id, 0, 0, 1, 0, stock, stock, 'upgrade' FROM sku_info
   WHERE ${UNPRICED} AND id BETWEEN 1 AND 9007199254740991 ORDER BY id`,
  `INSERT INTO sweep (scope, subject, delay)
   SELECT 'goods', CONCAT('{"skuIds":[', id, '],"spuIds":[', spu_id, ']}'), 0 FROM sku_info
   WHERE ${UNPRICED} AND id BETWEEN 1 AND 9007199254740991`,
  `UPDATE sku_info SET is_sale = 0, awaits_price = 1 WHERE ${UNPRICED}`,
  'COMMIT',
]);
