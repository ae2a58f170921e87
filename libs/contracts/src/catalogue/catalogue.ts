/** The catalogue as product's routes return it, with gmall's field names. */
import { z } from 'zod';
import { dateTime } from '../http/period';
import { mapCounters } from './sku-counters';

export type SkuId = number;

export const Trademark = z.object({ id: z.int(), tmName: z.string(), logoUrl: z.string().nullable() });
export type Trademark = z.infer<typeof Trademark>;

export const CategoryPath = z.object({
  category1Id: z.int(),
  category1Name: z.string(),
  category2Id: z.int(),
  category2Name: z.string(),
  category3Id: z.int(),
  category3Name: z.string(),
});

export const CategoryView = CategoryPath.extend({ id: z.int() });
export type CategoryView = z.infer<typeof CategoryView>;

const CategoryLeaf = z.object({ categoryId: z.int(), categoryName: z.string() });
export const CategoryTree = z.array(
  CategoryLeaf.extend({
    index: z.int(),
    categoryChild: z.array(CategoryLeaf.extend({ categoryChild: z.array(CategoryLeaf) })),
  }),
);
export type CategoryTree = z.infer<typeof CategoryTree>;

/** A filterable attribute, such as memory size. */
export const AttrInfo = z.object({
  id: z.int(),
  attrName: z.string(),
  categoryId: z.int().nullable(),
  categoryLevel: z.int().describe('1 to 3, or 0 for an attribute of the whole shop'),
  attrValueList: z.array(z.object({ id: z.int(), valueName: z.string(), attrId: z.int() })),
});
export type AttrInfo = z.infer<typeof AttrInfo>;

export const SpuPicture = z.object({ id: z.int(), imgName: z.string().nullable(), imgUrl: z.string() });
export type SpuPicture = z.infer<typeof SpuPicture>;

const ZeroOrOne = z.enum(['0', '1']);

/** A sale attribute, such as colour, by whose values a shopper picks among the SKUs of one SPU. */
export const SpuSaleAttr = z.object({
  id: z.int(),
  spuId: z.int(),
  baseSaleAttrId: z.int(),
  saleAttrName: z.string(),
  spuSaleAttrValueList: z.array(
    z.object({ id: z.int(), baseSaleAttrId: z.int(), saleAttrValueName: z.string(), isChecked: ZeroOrOne }),
  ),
});
export type SpuSaleAttr = z.infer<typeof SpuSaleAttr>;

/** Maps sale value ids, joined by `|` in the order of the SPU's sale attributes, to the id of the SKU on sale. */
export const VariantMap = z.record(z.string(), z.int());
export type VariantMap = z.infer<typeof VariantMap>;

export const Sku = z.object({
  id: z.int(),
  spuId: z.int(),
  price: z
    .number()
    .describe('For staff, the regular price. On item pages and inner routes, the price in force'),
  listPrice: z
    .number()
    .nullable()
    .describe(
      'For staff, the stored list price. On item pages and inner routes, the price to strike through',
    ),
  scheduledPrice: z
    .object({ scheduleId: z.int(), price: z.number(), endTime: dateTime.nullable() })
    .nullable()
    .describe('The scheduled price that is in force, if any'),
  tags: z.array(z.string()),
  skuName: z.string(),
  skuDesc: z.string().nullable(),
  weight: z.string().nullable(),
  tmId: z.int().nullable(),
  category3Id: z.int(),
  skuDefaultImg: z.string().nullable(),
  isSale: z.literal([0, 1]),
  awaitsPrice: z.boolean().optional().describe('Present while it is off sale only because its price is 0'),
  skuCode: z.string().nullable(),
  barcode: z.string().nullable(),
  variantId: z.string().nullable().describe("Its id in the shop's checkout, for cart links"),
  stock: z.int().nullable().describe('null when stock is not tracked'),
  ...mapCounters(() => z.int()),
  skuImageList: z.array(SpuPicture.extend({ spuImgId: z.int().nullable(), isDefault: ZeroOrOne })),
  skuAttrValueList: z.array(z.object({ attrId: z.int(), valueId: z.int(), valueName: z.string() })),
  skuSaleAttrValueList: z.array(
    z.object({ saleAttrId: z.int(), saleAttrValueId: z.int(), saleAttrValueName: z.string() }),
  ),
});
export type Sku = z.infer<typeof Sku>;
