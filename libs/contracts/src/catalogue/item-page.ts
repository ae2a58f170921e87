import { z } from 'zod';
import { CategoryView, Sku, SpuPicture, SpuSaleAttr } from './catalogue';

/** Everything that the page of one SKU shows, with gmall's field names. */
export const ItemPage = z.object({
  skuInfo: Sku,
  categoryView: CategoryView.nullable(),
  spuSaleAttrList: z.array(SpuSaleAttr),
  price: z.number(),
  valuesSkuJson: z.string().describe('JSON: sale value ids joined by "|", to the id of each SKU on sale'),
  skuAttrList: z.array(z.object({ attrName: z.string(), attrValue: z.string() })),
  spuPosterList: z.array(SpuPicture),
});
export type ItemPage = z.infer<typeof ItemPage>;
