/**
 * The one table of the goods' fields. The mapping, the documents, the filters, the sorts, the SQL columns, the hits
 * and the result cache's invalidation all derive from it, on both engines.
 *
 * To add a sortable, filterable number: name it in the contracts' `search-param.ts`, add a `count` row here with the
 * next free `slot` and `sqlColumn`, and add a schema version below. Until the rebuild ends, goods in the old index may
 * lack the field: their hits omit it, they sort as 0, and a filter by it does not match them.
 */
import type { SearchParam, SortKey } from '@huojia/contracts';
import { sortBy } from 'es-toolkit';
import { facetTermsOf } from './attribute-terms';
import type { FacetTerm } from './facets';
import type { IndexedGoods } from './indexed-goods';

/**
 * Each version of the index schema, with a hash of its mapping, a sample document and the taxonomy. `schema.spec.ts`
 * fails when one of them changes, and prints the hash for a new line. Once that line is added, the service
 * rebuilds the index by itself.
 */
export const SCHEMA_FINGERPRINTS: Readonly<Record<number, string>> = {
  4: '497fdcd287621d442e6116df2fcf0ee5ccebc08f',
  5: '1707eb7f46af2a9c0af53deb1bdd49d116e616c6',
  6: '6a249577a48ed305ab560dc86ac15082507e903a',
};
export const SCHEMA_VERSION = Math.max(...Object.keys(SCHEMA_FINGERPRINTS).map(Number));

export type FieldType =
  /** The id of the SKU or of its product, which hits are sorted or collapsed by. */
  | 'id'
  /** The id of a category or a brand. Its filter tests for equality. */
  | 'reference'
  /** A whole number that may affect ranking. Its filter is a minimum. */
  | 'count'
  /** An amount of money, which clients see in yuan. */
  | 'cents'
  /** Its filter keeps the goods for which it is true. */
  | 'boolean'
  /** An ISO 8601 time, which is indexed as milliseconds. */
  | 'time'
  /** Text that is returned, and that SQL can compare if it is a column. Keyword search uses the analysed fields instead. */
  | 'text'
  /** Words of which a filter wants any one. */
  | 'tags'
  | 'attributes';

type FilterParameter = {
  [Name in keyof SearchParam]-?: NonNullable<SearchParam[Name]> extends number | boolean ? Name : never;
}[keyof SearchParam];

interface FieldDefinition {
  type: FieldType;
  /** Its name in the index and in SQL, where that is not the name of the property. */
  name?: string;
  /** Its position in a packed hit. This is a stored format, so a slot is never changed or reused. */
  slot: number;
  /** Its position in `SELECT *`. A field without one is not an SQL column. */
  sqlColumn?: number;
  /** The search parameter that filters by it. */
  filter?: FilterParameter;
  /** The orders that sort by it. */
  sort?: readonly SortKey[];
  facets?: FacetField[];
}

/** An index field that a facet is counted on, and the terms that goods have there. */
interface FacetField {
  name: string;
  termsOf: (goods: IndexedGoods) => FacetTerm | FacetTerm[] | null;
}

const categoryFacet = (level: 1 | 2 | 3): FacetField => ({
  name: `category${level}Facet`,
  termsOf: (goods) => [goods[`category${level}Id`], goods[`category${level}Name`]],
});
const brandFacet: FacetField = {
  name: 'brandFacet',
  termsOf: ({ tmId, tmName, tmLogoUrl }) => (tmId === null ? null : [tmId, tmName ?? '', tmLogoUrl]),
};
const attributeFacets: FacetField[] = [
  { name: 'attrFacet', termsOf: ({ attrs }) => facetTermsOf(attrs).listed },
  { name: 'shadeFacet', termsOf: ({ attrs }) => facetTermsOf(attrs).shades },
];

const DEFINITIONS: Record<keyof IndexedGoods, FieldDefinition> = {
  id: { type: 'id', slot: 0, sqlColumn: 1 },
  spuId: { type: 'id', slot: 1, sqlColumn: 2 },
  inStock: { type: 'boolean', slot: 16, sqlColumn: 14, filter: 'inStock' },
  priceCents: { type: 'cents', name: 'price', slot: 5, sqlColumn: 5, sort: ['price'] },
  createTime: { type: 'time', slot: 6, sqlColumn: 18, sort: ['newest'] },
  // In relevance order, the hot score breaks ties.
  hotScore: {
    type: 'count',
    slot: 19,
    sqlColumn: 17,
    filter: 'hotScoreMin',
    sort: ['hotScore', 'relevance'],
  },
  saleCount: { type: 'count', slot: 17, sqlColumn: 15, filter: 'saleCountMin', sort: ['sales'] },
  commentCount: { type: 'count', slot: 18, sqlColumn: 16, filter: 'commentCountMin', sort: ['reviews'] },
  category1Id: {
    type: 'reference',
    slot: 7,
    sqlColumn: 8,
    filter: 'category1Id',
    facets: [categoryFacet(1)],
  },
  category2Id: {
    type: 'reference',
    slot: 9,
    sqlColumn: 10,
    filter: 'category2Id',
    facets: [categoryFacet(2)],
  },
  category3Id: {
    type: 'reference',
    slot: 11,
    sqlColumn: 12,
    filter: 'category3Id',
    facets: [categoryFacet(3)],
  },
  tmId: { type: 'reference', slot: 13, sqlColumn: 6, facets: [brandFacet] },
  attrs: { type: 'attributes', slot: 20, facets: attributeFacets },
  tags: { type: 'tags', slot: 23 },
  listPriceCents: { type: 'cents', name: 'listPrice', slot: 22, sqlColumn: 21 },
  skuCode: { type: 'text', slot: 2, sqlColumn: 3 },
  barcode: { type: 'text', slot: 21 },
  title: { type: 'text', slot: 3, sqlColumn: 4 },
  defaultImg: { type: 'text', slot: 4, sqlColumn: 19 },
  category1Name: { type: 'text', slot: 8, sqlColumn: 9 },
  category2Name: { type: 'text', slot: 10, sqlColumn: 11 },
  category3Name: { type: 'text', slot: 12, sqlColumn: 13 },
  tmName: { type: 'text', slot: 14, sqlColumn: 7 },
  tmLogoUrl: { type: 'text', slot: 15, sqlColumn: 20 },
};

export interface Field extends FieldDefinition {
  /** The property of `IndexedGoods` that holds its value. */
  key: keyof IndexedGoods;
  name: string;
}

export const FIELDS: readonly Field[] = Object.entries(DEFINITIONS).map(([key, definition]) => ({
  key: key as keyof IndexedGoods,
  name: key,
  ...definition,
}));

export const FIELDS_BY_SLOT: readonly Field[] = sortBy(FIELDS, ['slot']);

export const FIELDS_BY_NAME = Object.fromEntries(FIELDS.map((field) => [field.name, field]));

export const SORT_FIELDS = Object.fromEntries(
  FIELDS.flatMap((field) => field.sort?.map((sortKey) => [sortKey, field]) ?? []),
) as Record<SortKey, Field>;

const keysOfType = (...types: FieldType[]): (keyof IndexedGoods)[] =>
  FIELDS.filter(({ type }) => types.includes(type)).map(({ key }) => key);

/** A change to one of these can move goods within any search that finds them. */
export const RANKING_KEYS = keysOfType('count', 'boolean');

/** A write that changes only these leaves the goods' terms and facets as they were. */
export const VOLATILE_KEYS = keysOfType('count', 'boolean', 'cents');

export type FieldFilter = { field: Field } & ({ equals: number | boolean } | { atLeast: number });

/** Returns the filters that a search's parameters put on single fields. */
export function fieldFiltersOf(param: SearchParam): FieldFilter[] {
  return FIELDS.flatMap((field): FieldFilter[] => {
    const value = field.filter && param[field.filter];
    if (value === undefined || value === false) return [];
    return [field.type === 'count' ? { field, atLeast: Number(value) } : { field, equals: value }];
  });
}

/**
 * Returns an object with these keys, to be cloned and then filled in. V8 would turn an object that gains twenty
 * computed keys one by one into a hash table, which is several times as slow to read and to serialise.
 */
export function objectTemplate(keys: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(keys.map((key) => [key, null]));
}
