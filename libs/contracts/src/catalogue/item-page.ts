import { z } from 'zod';
import { dateTime } from '../http/period';
import { CategoryView, Sku, SpuPicture, SpuSaleAttr, Trademark } from './catalogue';

/** Everything that the page of one SKU shows, with gmall's field names. */
export const ItemPage = z.object({
  skuInfo: Sku,
  trademark: Trademark.nullable().optional().describe('Absent from a page that an earlier release cached'),
  categoryView: CategoryView.nullable(),
  spuSaleAttrList: z.array(SpuSaleAttr),
  price: z.number().describe('The price in force'),
  listPrice: z.number().nullable().describe('The price to strike through, if there is one above the price'),
  priceEndTime: dateTime.nullable().describe('When the scheduled price ends, while one is in force'),
  tags: z.array(z.string()),
  valuesSkuJson: z.string().describe('JSON: sale value ids joined by "|", to the id of each SKU on sale'),
  skuAttrList: z
    .array(z.object({ attrName: z.string(), attrValue: z.string() }))
    .describe('An attribute with several values has an entry for each'),
  spuPosterList: z.array(SpuPicture),
});
export type ItemPage = z.infer<typeof ItemPage>;
