import { uniq } from 'es-toolkit';
import { z } from 'zod';
import type { SkuId } from '../catalogue/catalogue';
import { flag, id, integer, list, number, optional, text } from '../http/lenient';
import { toCents, type Cents } from '../http/money';

export const MAX_KEYWORD_LENGTH = 200;
const MAX_SELECTIONS = 100;
const MAX_SELECTED_ATTRIBUTES = 30;

/** In the order of their numbers in `order`, from 1. */
const SORT_KEYS = ['relevance', 'price', 'newest', 'hotScore', 'sales', 'reviews'] as const;
export type SortKey = (typeof SORT_KEYS)[number];
export interface Order {
  by: SortKey;
  direction: 'asc' | 'desc';
}

export interface BrandChoice {
  id: number;
  /** The client's own label, shown only when no goods on sale have this brand. */
  label: string;
}

export interface AttributeChoice {
  id: number;
  label: string;
  values: string[];
}

/** A name that goods go by, as `['brand', '华为']` or `['attrs.内存', '4GB']`. */
export type Label = [attribute: string, value: string];

export const NUMERIC_FIELDS = ['price', 'saleCount', 'commentCount', 'hotScore'] as const;
export type NumericField = (typeof NUMERIC_FIELDS)[number];

export type Refinement = { negated: boolean } & (
  | { label: Label }
  | { field: NumericField; bounds: Partial<Record<'gt' | 'gte' | 'lt' | 'lte', number>> }
  | { skuIds: SkuId[] }
  /** A nested AND of ORs. */
  | { all: Refinement[][] }
);

/** Selections and facets by name, for clients that know no ids. Every count heeds every refinement. */
export interface LabelledSearch {
  /** An AND of ORs. Prices are in cents. */
  refinements: Refinement[][];
  /** The attributes to count. One that ends in `*` stands for all that start so. */
  facets: string[];
  valuesPerFacet: number;
  ranges: NumericField[];
}

export interface SearchParam {
  keyword?: string;
  category1Id?: number;
  category2Id?: number;
  category3Id?: number;
  /** Any of these, among the categories one level down. */
  subcategoryIds?: number[];
  brands: BrandChoice[];
  attributes: AttributeChoice[];
  priceMin?: Cents;
  priceMax?: Cents;
  saleCountMin?: number;
  commentCountMin?: number;
  hotScoreMin?: number;
  inStock?: boolean;
  order: Order;
  pageNo: number;
  pageSize: number;
  cursor?: string;
  groupBy?: 'spu';
  analytics?: boolean;
  labelled?: LabelledSearch;
}

/** Text of a given form, read into its parts. */
function written<T>(form: RegExp, message: string, read: (parts: string[]) => T): z.ZodType<T> {
  return text(1000)
    .refine((value) => form.test(value), message)
    .transform((value) => read(form.exec(value)?.slice(1) ?? []));
}

const trademark = written(
  /^(\d{1,15})\s*(?::(.*))?$/s,
  'must be a brand id, as in "2" or "2:华为"',
  ([brandId, label = '']): BrandChoice => ({ id: Number(brandId), label: label.trim() }),
);

// The value runs to the last colon, since it may hold colons itself (16:9).
const prop = written(
  /^(\d{1,15}):(?:(.+):([^:]*)|([^:]+))$/s,
  'must be "attribute id:value:name", as in "23:8G:运行内存"',
  ([attrId, value, label = '', bareValue = '']) => ({
    id: Number(attrId),
    value: (value ?? bareValue).trim(),
    label,
  }),
);

const order = written(
  /^([1-6])(?::\s*(asc|desc))?$/i,
  'must be 1 to 6 with ":asc" or ":desc", as in "2:asc"',
  ([position, direction]): Order => ({
    by: SORT_KEYS[Number(position) - 1] ?? 'relevance',
    direction: direction?.toLowerCase() === 'asc' ? 'asc' : 'desc',
  }),
);

function groupByAttribute(props: readonly z.infer<typeof prop>[]): AttributeChoice[] {
  const choices = new Map<number, AttributeChoice>();
  for (const { id, value, label } of props) {
    const choice = choices.get(id) ?? { id, label, values: [] };
    if (!choice.values.includes(value)) choice.values.push(value);
    choices.set(id, choice);
  }
  return [...choices.values()];
}

const priceBound = number(0, 1e13).transform(toCents);

export const SearchParam: z.ZodType<SearchParam> = z
  .object({
    keyword: optional(text(MAX_KEYWORD_LENGTH)),
    category1Id: optional(id),
    category2Id: optional(id),
    category3Id: optional(id),
    subcategoryIds: optional(list(id, MAX_SELECTIONS).transform(uniq)).describe(
      'Any of these ids from categoryList',
    ),
    trademark: optional(list(trademark, MAX_SELECTIONS)),
    props: optional(
      list(prop, MAX_SELECTIONS)
        .transform(groupByAttribute)
        .refine(
          (choices) => choices.length <= MAX_SELECTED_ATTRIBUTES,
          `must name at most ${MAX_SELECTED_ATTRIBUTES} attributes`,
        ),
    ),
    priceMin: optional(priceBound.transform(Math.ceil)),
    priceMax: optional(priceBound.transform(Math.floor)),
    saleCountMin: optional(integer(0)),
    commentCountMin: optional(integer(0)),
    hotScoreMin: optional(integer(0, Number.MAX_SAFE_INTEGER)),
    inStock: optional(flag).describe('true leaves out sold-out goods; false filters nothing'),
    order: optional(order),
    pageNo: optional(integer(1)),
    pageSize: optional(integer(1, 100)),
    cursor: optional(text(500)),
    groupBy: optional(z.literal('spu', 'must be "spu"')).describe(
      'One hit per product, and counts of products',
    ),
    analytics: optional(flag).describe('false keeps this search out of the analytics and the suggestions'),
  })
  .refine(({ groupBy, cursor }) => !groupBy || !cursor, {
    path: ['cursor'],
    error: 'cannot go with groupBy',
  })
  .refine(({ category3Id, subcategoryIds }) => !category3Id || !subcategoryIds?.length, {
    path: ['subcategoryIds'],
    error: 'cannot go with category3Id, which has no categories beneath it',
  })
  .transform(({ trademark, props, order, pageNo, pageSize, ...filters }) => ({
    ...filters,
    brands: [...new Map(trademark?.map((brand) => [brand.id, brand])).values()],
    attributes: props ?? [],
    order: order ?? { by: 'relevance', direction: 'desc' },
    pageNo: pageNo ?? 1,
    pageSize: pageSize ?? 20,
  }));
