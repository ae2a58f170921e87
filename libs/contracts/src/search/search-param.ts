import { textOf } from '@huojia/messages';
import { uniq } from 'es-toolkit';
import { z } from 'zod';
import type { SkuId } from '../catalogue/catalogue';
import { SKU_COUNTERS, type SkuCounter } from '../catalogue/sku-counters';
import { Tag } from '../catalogue/tags';
import { issue, problemOf } from '../http/issues';
import { flag, id, integer, list, number, optional, text } from '../http/lenient';
import { toCents, type Cents } from '../http/money';

export const MAX_KEYWORD_LENGTH = 200;
const MAX_SELECTIONS = 100;
const MAX_SELECTED_ATTRIBUTES = 30;

/** The whole numbers that a search can filter by. Each has the parameter `NAMEMin`, and is a numeric InstantSearch filter. */
const COUNT_FIELDS = [...SKU_COUNTERS, 'hotScore'] as const;
type MinimumParameter = `${(typeof COUNT_FIELDS)[number]}Min`;

/** The parameter `order` names a sort key by its position here, counted from 1. A new key goes at the end. */
export const SORT_KEYS = ['relevance', 'price', 'newest', 'hotScore', 'sales', 'reviews'] as const;
export type SortKey = (typeof SORT_KEYS)[number];
export interface Order {
  by: SortKey;
  direction: 'asc' | 'desc';
}

export interface BrandSelection {
  id: number;
  /** The client's own label, shown only when no goods on sale have this brand. */
  label: string;
}

export interface AttributeSelection {
  id: number;
  label: string;
  /** Goods must have one of these, unless there are none. */
  values: string[];
  range?: AttributeRange;
}

/** Both bounds are inclusive. With no unit, they are compared with each value's number as it is written. */
export interface AttributeRange {
  min?: number;
  max?: number;
  unit?: string;
}

/** An attribute and one of its values, by name, such as `['brand', '华为']` or `['attrs.内存', '4GB']`. */
export type Label = [attribute: string, value: string];

export const NUMERIC_FIELDS = ['price', ...COUNT_FIELDS] as const;
export type NumericField = (typeof NUMERIC_FIELDS)[number];

/** One InstantSearch filter. */
export type Refinement = { negated: boolean } & (
  | { label: Label }
  | { field: NumericField; bounds: Partial<Record<'gt' | 'gte' | 'lt' | 'lte', number>> }
  | { skuIds: SkuId[] }
  /** A nested AND of ORs. */
  | { all: Refinement[][] }
);

/**
 * Filters and facets by name, for InstantSearch clients, which know no ids. Every refinement applies to every count.
 */
export interface LabelledSearch {
  /** An AND of ORs. Prices are in cents. */
  refinements: Refinement[][];
  /** The attributes to count. One that ends in `*` stands for all attributes with that prefix. */
  facets: string[];
  valuesPerFacet: number;
  ranges: NumericField[];
}

export interface SearchParam extends Partial<Record<MinimumParameter, number>> {
  keyword?: string;
  /** Matches the keyword's words as they were typed, with no interpretation. */
  literal?: boolean;
  category1Id?: number;
  category2Id?: number;
  category3Id?: number;
  /** Keeps the goods in any of these categories, which are one level below the deepest category given. */
  subcategoryIds?: number[];
  brands: BrandSelection[];
  attributes: AttributeSelection[];
  priceMin?: Cents;
  priceMax?: Cents;
  inStock?: boolean;
  /** Keeps the goods that have any of these tags. */
  tags?: string[];
  /** The slug of a collection, whose saved search list puts in `within`. */
  collection?: string;
  /** Goods must pass all the filters of this search too. */
  within?: SearchParam;
  /** Set when the request names a collection and no order. */
  usesCollectionOrder?: true;
  /** `all` lists every attribute and value by count, and colours by their own names. */
  facets?: 'all';
  /** These attributes are listed with all their values. */
  expandAttrs?: number[];
  order: Order;
  pageNo: number;
  pageSize: number;
  cursor?: string;
  groupBy?: 'spu';
  analytics?: boolean;
  labelled?: LabelledSearch;
}

/**
 * A schema for text that matches a pattern, and is parsed from the pattern's groups.
 * @param message from `issue`. Its English text describes the field too
 */
function patternedText<T>(pattern: RegExp, message: string, parse: (parts: string[]) => T): z.ZodType<T> {
  return text(1000)
    .refine((value) => pattern.test(value), message)
    .describe(`It ${textOf(problemOf({ path: [], message }), 'en')}`)
    .transform((value) => parse(pattern.exec(value)?.slice(1) ?? []));
}

const trademark = patternedText(
  /^(\d{1,15})\s*(?::(.*))?$/s,
  issue('search.badBrand', {}),
  ([brandId, label = '']): BrandSelection => ({ id: Number(brandId), label: label.trim() }),
);

// The value runs to the last colon, since it may hold colons itself (16:9).
const prop = patternedText(
  /^(\d{1,15}):(?:(.+):([^:]*)|([^:]+))$/s,
  issue('search.badAttribute', {}),
  ([attrId, value, label = '', bareValue = '']) => ({
    id: Number(attrId),
    value: (value ?? bareValue).trim(),
    label,
  }),
);

const order = patternedText(
  new RegExp(String.raw`^(${SORT_KEYS.map((_, index) => index + 1).join('|')})(?::\s*(asc|desc))?$`, 'i'),
  issue('search.badOrder', { max: SORT_KEYS.length }),
  ([position, direction]): Order => ({
    by: SORT_KEYS[Number(position) - 1] ?? 'relevance',
    direction: direction?.toLowerCase() === 'asc' ? 'asc' : 'desc',
  }),
);

const rangeBound = optional(number(-1e15, 1e15));

const attrRange = z
  .object({ attrId: id, min: rangeBound, max: rangeBound, unit: optional(text(20)) })
  .refine(({ min, max }) => (min ?? max) !== undefined, issue('search.emptyRange', {}))
  .meta({ id: 'AttributeRange' });

function groupByAttribute(
  props: readonly z.infer<typeof prop>[] = [],
  ranges: readonly z.infer<typeof attrRange>[] = [],
): AttributeSelection[] {
  const selections = new Map<number, AttributeSelection>();
  for (const { id, value, label } of props) {
    const selection = selections.get(id) ?? { id, label, values: [] };
    if (!selection.values.includes(value)) selection.values.push(value);
    selections.set(id, selection);
  }
  for (const { attrId: id, ...range } of ranges)
    selections.set(id, { id, label: '', values: [], ...selections.get(id), range });
  return [...selections.values()];
}

const counterMinimums = Object.fromEntries(
  SKU_COUNTERS.map((counter) => [`${counter}Min`, optional(integer(0))]),
) as Record<`${SkuCounter}Min`, ReturnType<typeof optional<number>>>;

const priceBound = number(0, 1e13).transform(toCents);

export const CollectionSlug: z.ZodType<string> = text(100)
  .refine((slug) => /^[\p{L}\p{N}_-]+$/u.test(slug), issue('collection.badSlug', {}))
  .transform((slug) => slug.toLowerCase());

/** The fields of a request that a collection can save. */
export const SAVED_SEARCH_FIELDS = [
  'keyword',
  'literal',
  'category1Id',
  'category2Id',
  'category3Id',
  'subcategoryIds',
  'trademark',
  'props',
  'attrRanges',
  'tags',
  'priceMin',
  'priceMax',
  ...COUNT_FIELDS.map((name): MinimumParameter => `${name}Min`),
  'inStock',
  'order',
] as const;

/** The fields of a search as they are sent. */
export const searchFields = {
  keyword: optional(text(MAX_KEYWORD_LENGTH)),
  literal: optional(flag).describe('true matches the words as typed, with no interpretation'),
  category1Id: optional(id),
  category2Id: optional(id),
  category3Id: optional(id),
  subcategoryIds: optional(list(id, MAX_SELECTIONS).transform(uniq)).describe(
    'Any of these ids from categoryList',
  ),
  trademark: optional(list(trademark, MAX_SELECTIONS)),
  props: optional(list(prop, MAX_SELECTIONS)),
  attrRanges: optional(list(attrRange, MAX_SELECTED_ATTRIBUTES)).describe(
    "Bounds for numeric attributes, in the unit that the attribute's facet gives",
  ),
  tags: optional(list(Tag, MAX_SELECTIONS)).describe('Goods with any of these tags'),
  collection: optional(CollectionSlug).describe("Searches within a collection's goods"),
  facets: optional(z.literal('all', issue('search.notOneOf', { choices: ['all'] }))).describe(
    'Lists every attribute and value, the commonest first, and colours by their own names',
  ),
  expandAttrs: optional(list(id, MAX_SELECTED_ATTRIBUTES)).describe(
    'Lists these attributes with all their values',
  ),
  priceMin: optional(priceBound.transform(Math.ceil)),
  priceMax: optional(priceBound.transform(Math.floor)),
  ...counterMinimums,
  hotScoreMin: optional(integer(0, Number.MAX_SAFE_INTEGER)),
  inStock: optional(flag).describe('true leaves out sold-out goods; false filters nothing'),
  order: optional(order).describe(
    '1 relevance, 2 price, 3 newest, 4 hot score, 5 sales or 6 reviews, with ":asc" or ":desc". The default is "1:desc"',
  ),
  pageNo: optional(integer(1)),
  pageSize: optional(integer(1, 100)),
  cursor: optional(text(500)),
  groupBy: optional(z.literal('spu', issue('search.notOneOf', { choices: ['spu'] }))).describe(
    'One hit per product, and counts of products',
  ),
  analytics: optional(flag).describe(
    'false keeps this search out of the analytics, the suggestions and learning',
  ),
};

export const SearchParam: z.ZodType<SearchParam> = z
  .object(searchFields)
  .refine(({ groupBy, cursor }) => !groupBy || !cursor, {
    path: ['cursor'],
    error: issue('search.groupedCursor', {}),
  })
  .refine(({ category3Id, subcategoryIds }) => !category3Id || !subcategoryIds?.length, {
    path: ['subcategoryIds'],
    error: issue('search.noSubcategories', {}),
  })
  .transform(({ trademark, props, attrRanges, order, pageNo, pageSize, ...filters }): SearchParam => ({
    ...filters,
    ...(filters.collection !== undefined && !order && { usesCollectionOrder: true }),
    brands: [...new Map(trademark?.map((brand) => [brand.id, brand])).values()],
    attributes: groupByAttribute(props, attrRanges),
    order: order ?? { by: 'relevance', direction: 'desc' },
    pageNo: pageNo ?? 1,
    pageSize: pageSize ?? 20,
  }))
  .refine(({ attributes }) => attributes.length <= MAX_SELECTED_ATTRIBUTES, {
    path: ['props'],
    error: issue('search.tooManyAttributes', { max: MAX_SELECTED_ATTRIBUTES }),
  });

/** Returns an order as the parameter `order` spells it. */
export const formatOrder = ({ by, direction }: Order): string => `${SORT_KEYS.indexOf(by) + 1}:${direction}`;
