import { z } from 'zod';
import { clearable, flag, id, integer, list, number, optional, price, text } from '../http/lenient';
import { mapCounters } from './sku-counters';

/** The catalogue's maximum lengths, in characters or elements. The database's columns are as wide as these. */
export const LIMITS = {
  title: 255,
  description: 100_000,
  code: 100,
  name: 100,
  attributeValue: 255,
  url: 2000,
  attributesPerSku: 100,
  imagesPerSku: 250,
  skusPerSpu: 2500,
} as const;

const SkuImageInput = z.object({
  imgName: optional(text(LIMITS.title)),
  imgUrl: text(LIMITS.url),
  spuImgId: optional(id),
  isDefault: optional(flag),
});

/** What staff may send to create or change a SKU. */
export const SkuFields = z.object({
  spuId: optional(id),
  skuName: optional(text(LIMITS.title)),
  price: optional(price),
  tmId: clearable(id),
  category3Id: optional(id),
  skuDesc: clearable(text(LIMITS.description)),
  weight: clearable(number(0, 9_999_999)),
  skuDefaultImg: clearable(text(LIMITS.url)),
  isSale: optional(flag),
  skuCode: clearable(text(LIMITS.code)),
  barcode: clearable(text(LIMITS.code)),
  stock: clearable(integer(-2_147_483_647)),
  ...mapCounters(() => optional(integer(0))),
  skuImageList: optional(list(SkuImageInput, LIMITS.imagesPerSku)),
  skuAttrValueList: optional(list(z.object({ attrId: optional(id), valueId: id }), LIMITS.attributesPerSku)),
  skuSaleAttrValueList: optional(
    list(z.object({ saleAttrId: optional(id), saleAttrValueId: id }), LIMITS.attributesPerSku),
  ),
});
export type SkuFields = z.infer<typeof SkuFields>;

export const NewSku = SkuFields.extend({ spuId: id, skuName: text(LIMITS.title), price });
export type NewSku = z.infer<typeof NewSku>;

export const SkuUpdate = SkuFields.extend({ id });
export type SkuUpdate = z.infer<typeof SkuUpdate>;

export const ShelfState = z.object({ onSale: flag });
export type ShelfState = z.infer<typeof ShelfState>;
