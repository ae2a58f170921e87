/** What staff send to change brands, categories, attributes and SPUs, and what they read of them. */
import { z } from 'zod';
import { clearable, id, integer, list, optional, text } from '../http/lenient';
import { SpuPicture, SpuSaleAttr } from './catalogue';
import { LIMITS } from './sku-input';

export interface Page<Item> {
  records: Item[];
  total: number;
  size: number;
  current: number;
  pages: number;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({
    records: z.array(item),
    total: z.int(),
    size: z.int(),
    current: z.int(),
    pages: z.int(),
  });
}

/** The response to a save. */
export const Saved = z.object({ id: z.int() });
export type Saved = z.infer<typeof Saved>;

export const SavedSku = Saved.extend({
  isSale: z.literal([0, 1]),
  awaitsPrice: z
    .boolean()
    .describe('Whether it is off sale only because its price is 0. A price puts it on sale'),
});
export type SavedSku = z.infer<typeof SavedSku>;

const name = text(LIMITS.name);
const keyword = optional(text(LIMITS.title)).describe('Part of the name, in any case');

export const BrandFilter = z.object({ keyword });
export type BrandFilter = z.infer<typeof BrandFilter>;

export const NewBrand = z.object({ tmName: name, logoUrl: clearable(text(LIMITS.url)) });
export type NewBrand = z.infer<typeof NewBrand>;

export const BrandUpdate = NewBrand.extend({ id, tmName: optional(name) });
export type BrandUpdate = z.infer<typeof BrandUpdate>;

export type CategoryLevel = 1 | 2 | 3;
export const CategoryLevel = integer(1, 3) as z.ZodType<CategoryLevel>;

export const Category = z.object({
  id: z.int(),
  name: z.string(),
  category1Id: z.int().optional(),
  category2Id: z.int().optional(),
});
export type Category = z.infer<typeof Category>;

export const CategoryInput = z.object({
  level: CategoryLevel,
  id: optional(id).describe('Absent to create one'),
  name: optional(name),
  parentId: optional(id).describe('The category one level up. A different parent moves it'),
});
export type CategoryInput = z.infer<typeof CategoryInput>;

export const Merge = z.object({ fromId: id.describe('Is deleted by the merge'), intoId: id });
export type Merge = z.infer<typeof Merge>;

export const CategoryMerge = Merge.extend({ level: CategoryLevel });
export type CategoryMerge = z.infer<typeof CategoryMerge>;

const DuplicateCandidate = z.object({ id: z.int(), name: z.string(), skuCount: z.int() });
export type DuplicateCandidate = z.infer<typeof DuplicateCandidate>;

/** Groups of brands or categories whose names are nearly the same. In each, the one with the most SKUs comes first. */
export const Duplicates = z.object({
  brands: z.array(z.array(DuplicateCandidate)),
  categories: z.array(
    z.object({ level: z.literal([1, 2, 3]), parentPath: z.string(), members: z.array(DuplicateCandidate) }),
  ),
});
export type Duplicates = z.infer<typeof Duplicates>;

const MAX_VALUES = 10_000;

export const AttrInput = z.object({
  id: optional(id),
  attrName: optional(name),
  categoryId: optional(integer(0, Number.MAX_SAFE_INTEGER)),
  categoryLevel: optional(integer(0, 3)).describe('0 for an attribute of the whole shop'),
  attrValueList: optional(
    list(z.object({ id: optional(id), valueName: text(LIMITS.attributeValue) }), MAX_VALUES),
  ),
});
export type AttrInput = z.infer<typeof AttrInput>;

export const Spu = z.object({
  id: z.int(),
  spuName: z.string(),
  description: z.string().nullable(),
  category3Id: z.int(),
  tmId: z.int().nullable(),
  spuImageList: z.array(SpuPicture).nullable(),
  spuPosterList: z.array(SpuPicture).nullable(),
  spuSaleAttrList: z.array(SpuSaleAttr).nullable(),
});
export type Spu = z.infer<typeof Spu>;

export const SpuFilter = z.object({ category3Id: optional(id), keyword });
export type SpuFilter = z.infer<typeof SpuFilter>;

const PictureInput = z.object({ imgName: optional(text(LIMITS.title)), imgUrl: text(LIMITS.url) });
export type PictureInput = z.infer<typeof PictureInput>;

const SaleAttrInput = z.object({
  baseSaleAttrId: optional(id).describe('Absent to find or create it by its name'),
  saleAttrName: optional(name),
  spuSaleAttrValueList: optional(
    list(z.object({ id: optional(id), saleAttrValueName: text(LIMITS.attributeValue) }), LIMITS.skusPerSpu),
  ),
});
export type SaleAttrInput = z.infer<typeof SaleAttrInput>;

export const SpuFields = z.object({
  spuName: optional(text(LIMITS.title)),
  description: clearable(text(LIMITS.description)),
  category3Id: optional(id),
  tmId: clearable(id),
  spuImageList: optional(list(PictureInput, LIMITS.imagesPerSku)),
  spuPosterList: optional(list(PictureInput, LIMITS.imagesPerSku)),
  spuSaleAttrList: optional(list(SaleAttrInput, LIMITS.attributesPerSku)),
});
export type SpuFields = z.infer<typeof SpuFields>;

export const NewSpu = SpuFields.extend({ spuName: text(LIMITS.title), category3Id: id });
export type NewSpu = z.infer<typeof NewSpu>;

export const SpuUpdate = SpuFields.extend({ id });
export type SpuUpdate = z.infer<typeof SpuUpdate>;
