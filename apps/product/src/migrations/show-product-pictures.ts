import { migration } from '@huojia/platform/mysql';

/** A SKU with no main picture now shows another, so search must index it again. Repeating a job is harmless. */
export const showProductPictures = migration('ShowProductPictures1799020800101', [
  // At this level a scan neither keeps nor waits for the locks of rows that do not match.
  'SET TRANSACTION ISOLATION LEVEL READ COMMITTED',
  `INSERT INTO sweep (scope, subject, delay)
   SELECT DISTINCT 'gallery', CAST(k.spu_id AS CHAR), 0 FROM sku_info k
   WHERE k.sku_default_img IS NULL AND k.is_sale = 1 AND k.spu_id BETWEEN 1 AND 9007199254740991
     AND (EXISTS (SELECT 1 FROM spu_image i WHERE i.spu_id = k.spu_id)
       OR EXISTS (SELECT 1 FROM sku_image i WHERE i.sku_id = k.id))`,
]);
