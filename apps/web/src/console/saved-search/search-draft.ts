import type { SavedSearch } from '@huojia/contracts';
import { pickBy } from 'es-toolkit';
import { fromCategoryKey, toCategoryKey } from '../categories/category-key';
import { normalizeNumber } from '../forms/normalize-number';
import { splitLines } from '../forms/split-lines';

export interface AttributeValue {
  attrId: number;
  attrName: string;
  value: string;
}

/** The state of the form that builds a search. */
export interface SearchDraft {
  keyword: string;
  categoryKey: string;
  brandIds: number[];
  values: AttributeValue[];
  /** One tag per line. */
  tags: string;
  priceMin: string;
  priceMax: string;
  inStock: boolean;
  order: string;
  /** Filters that were saved through the API and have no field in the form. They are sent back as they are. */
  otherFilters: SavedSearch;
}

export const RELEVANCE_ORDER = '1:desc';

// A search is stored as it was sent, so a number may be text, and a list may be a single value.
const asText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';
const asList = (value: unknown): string[] => [value].flat().map(asText).filter(Boolean);
const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

function parseProp(prop: string): AttributeValue {
  const [attrId, ...parts] = prop.split(':');
  const attrName = parts.length > 1 ? (parts.pop() ?? '') : '';
  return { attrId: Number(attrId), attrName, value: parts.join(':') };
}

/** The name is only a label. It follows the last colon, so it must have none itself. */
export const toProp = ({ attrId, attrName, value }: AttributeValue): string =>
  `${attrId}:${value}:${attrName.replaceAll(':', ' ')}`;

export function toSearchDraft(search: SavedSearch = {}): SearchDraft {
  const { keyword, trademark, props, tags, priceMin, priceMax, inStock, order, ...rest } = search;
  const { category1Id, category2Id, category3Id, ...otherFilters } = rest;
  return {
    keyword: asText(keyword),
    categoryKey: toCategoryKey({ category1Id, category2Id, category3Id }),
    brandIds: asList(trademark).map((brand) => parseInt(brand, 10)),
    values: asList(props).map(parseProp),
    tags: asList(tags).join('\n'),
    priceMin: asText(priceMin),
    priceMax: asText(priceMax),
    inStock: inStock === true || ['true', '1'].includes(asText(inStock)),
    order: asText(order) || RELEVANCE_ORDER,
    otherFilters: pickBy(otherFilters, isSet),
  };
}

export function toSavedSearch(draft: SearchDraft): SavedSearch {
  const search: SavedSearch = {
    ...draft.otherFilters,
    keyword: draft.keyword.trim(),
    ...fromCategoryKey(draft.categoryKey),
    trademark: draft.brandIds.map(String),
    props: draft.values.map(toProp),
    tags: splitLines(draft.tags),
    priceMin: normalizeNumber(draft.priceMin),
    priceMax: normalizeNumber(draft.priceMax),
    inStock: draft.inStock,
    order: draft.order === RELEVANCE_ORDER ? undefined : draft.order,
  };
  return pickBy(search, isSet);
}
