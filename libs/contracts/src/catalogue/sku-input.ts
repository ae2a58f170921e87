import { z } from 'zod';
import { clearable, flag, id, integer, list, number, optional, price, text } from '../http/lenient';
import { mapCounters } from './sku-counters';
import { Tags } from './tags';

/** The catalogue's maximum lengths, in characters or elements. The database's columns are as wide as these. */
export const LIMITS = {
  title: 255,
  description: 100_000,
  code: 100,
  name: 100,
  attributeValue: 255,
  url: 2000,
  attributesPerSku: 100,
  /** The values of all its attributes together. */
  attributeValuesPerSku: 500,
  imagesPerSku: 250,
  skusPerSpu: 2500,
} as const;

/** The most SKUs that one request may tag, or schedule prices for. */
export const MAX_BULK_SKUS = 100_000;

/** Many systems write 0 for a SKU that has no list price, so 0 clears it as "" does. */
export const listPriceInput = clearable(price.transform((cents) => (cents === 0 ? null : cents))).describe(
  'The price to strike through. "" or 0 clears it',
);

export const confirmPrice = optional(flag).describe(
  'Confirms a price that differs from the stored one by more than PRICE_GUARD_FACTOR',
);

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
  price: optional(price).describe('The regular price'),
  listPrice: listPriceInput,
  tags: clearable(Tags).describe('Replaces all of its tags'),
  tmId: clearable(id),
  category3Id: optional(id),
  skuDesc: clearable(text(LIMITS.description)),
  weight: clearable(number(0, 9_999_999)),
  skuDefaultImg: clearable(text(LIMITS.url)),
  isSale: optional(flag),
  skuCode: clearable(text(LIMITS.code)),
  barcode: clearable(text(LIMITS.code)),
  variantId: clearable(text(LIMITS.code)),
  stock: clearable(integer(-2_147_483_647)),
  ...mapCounters(() => optional(integer(0))),
  skuImageList: optional(list(SkuImageInput, LIMITS.imagesPerSku)),
  skuAttrValueList: optional(
    list(z.object({ attrId: optional(id), valueId: id }), LIMITS.attributeValuesPerSku),
  ).describe('An attribute with several values has an entry for each'),
  skuSaleAttrValueList: optional(
    list(z.object({ saleAttrId: optional(id), saleAttrValueId: id }), LIMITS.attributesPerSku),
  ),
});
export type SkuFields = z.infer<typeof SkuFields>;

export const NewSku = SkuFields.extend({ spuId: id, skuName: text(LIMITS.title), price });
export type NewSku = z.infer<typeof NewSku>;

export const SkuUpdate = SkuFields.extend({ id, confirmPrice });
export type SkuUpdate = z.infer<typeof SkuUpdate>;

export const ShelfState = z.object({ onSale: flag });
export type ShelfState = z.infer<typeof ShelfState>;
