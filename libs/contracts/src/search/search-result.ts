import { z } from 'zod';
import { Goods } from './goods';
import { Interpretation } from './interpretation';

export const BrandFacet = z.object({
  tmId: z.int(),
  tmName: z.string(),
  tmLogoUrl: z.string().nullable(),
  count: z.int(),
});
export type BrandFacet = z.infer<typeof BrandFacet>;

export const AttributeFacet = z.object({
  attrId: z.int(),
  attrName: z.string(),
  attrValueList: z.array(z.string()),
  counts: z.array(z.int()),
  hasMore: z.literal(true).optional().describe('`expandAttrs` would list more values'),
  range: z
    .object({ min: z.number(), max: z.number(), unit: z.string() })
    .optional()
    .describe('For a numeric attribute, which `attrRanges` can filter by. The unit may be empty'),
});
export type AttributeFacet = z.infer<typeof AttributeFacet>;

export const CategoryFacet = z.object({
  categoryId: z.int(),
  categoryName: z.string(),
  level: z.int(),
  count: z.int(),
});
export type CategoryFacet = z.infer<typeof CategoryFacet>;

export const Facets = z.object({
  trademarkList: z.array(BrandFacet),
  attrsList: z.array(AttributeFacet),
  categoryList: z.array(CategoryFacet),
  priceRange: z.object({ min: z.number(), max: z.number() }).nullable(),
});
export type Facets = z.infer<typeof Facets>;

export const SearchResult = Facets.extend({
  moreAttrs: z
    .array(AttributeFacet.pick({ attrId: true, attrName: true }))
    .describe('Further attributes that `expandAttrs` can list, the most useful first'),
  redirect: z.string().nullable().describe('Where a rule sends this search instead'),
  goodsList: z.array(Goods),
  match: z.enum(['exact', 'related']),
  interpretation: z.array(Interpretation),
  droppedWords: z.array(z.string()).describe('The words of the keyword that related results need not have'),
  relatedList: z.array(Goods),
  total: z.int(),
  approximate: z
    .boolean()
    .describe(
      'Whether counts are estimates (those of products above 3,000), or the index is still being filled',
    ),
  pageNo: z.int(),
  pageSize: z.int(),
  totalPages: z.int(),
  nextCursor: z.string().nullable(),
});
export type SearchResult = z.infer<typeof SearchResult>;

export const SearchResponse = SearchResult.extend({
  queryId: z.string().describe('Identifies this search in events and orders. Every response has a new one'),
});
export type SearchResponse = z.infer<typeof SearchResponse>;
