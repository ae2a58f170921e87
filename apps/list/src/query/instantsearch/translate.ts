import { NUMERIC_FIELDS, type LabelledSearch, type SearchParam } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { PAGING_WINDOW, type Page } from '../../engine/search-engine';
import { estimateCost } from '../budget/estimate-cost';
import { DEFAULT_VALUES_PER_FACET } from './format-response';
import { isCountable, isNumeric } from './parse-filters';
import { ORDERS, type InstantSearchRequest } from './request-schema';

const EVERY_FACET = ['brand', 'tags', 'categories.*', 'attrs.*', 'inStock', ...NUMERIC_FIELDS];
/** A search for facet values looks through this many of the most frequent values. */
const SEARCHED_VALUES = 10_000;

/** A request of the protocol, translated to the same parameters that `POST /api/list` uses. */
export interface TranslatedSearch {
  request: InstantSearchRequest;
  param: SearchParam;
  page: Page;
  cost: number;
}

export function translate(request: InstantSearchRequest): TranslatedSearch {
  const param = toParam(request);
  const take = Math.max(0, Math.min(request.take, PAGING_WINDOW - request.skip));
  const page = { skip: take > 0 ? request.skip : 0, take };
  return { request, param, page, cost: estimateCost(param, page) };
}

function toParam(request: InstantSearchRequest): SearchParam {
  return {
    keyword: request.query,
    literal: request.literal,
    order: ORDERS[request.indexName],
    groupBy: request.distinct ? 'spu' : undefined,
    labelled: toLabelled(request),
    brands: [],
    attributes: [],
    pageNo: 1,
    // A page size of 0 turns backfill off, because the protocol has no place for related goods beside exact ones.
    pageSize: 0,
  };
}

function toLabelled({
  type,
  facet = '',
  facets = [],
  maxValuesPerFacet,
  refinements,
}: InstantSearchRequest): LabelledSearch {
  if (type === 'facet') return { refinements, facets: [facet], valuesPerFacet: SEARCHED_VALUES, ranges: [] };
  const wanted = facets.includes('*') ? EVERY_FACET : uniq(facets);
  return {
    refinements,
    facets: wanted.filter((attribute) => needsCounting(attribute, wanted)),
    valuesPerFacet: Math.max(1, maxValuesPerFacet ?? DEFAULT_VALUES_PER_FACET),
    ranges: wanted.filter(isNumeric),
  };
}

/** Leaves out attributes that goods do not have, and wildcards that a wider wildcard already covers. */
function needsCounting(attribute: string, wanted: readonly string[]): boolean {
  if (!attribute.endsWith('*')) return isCountable(attribute);
  return !wanted.some(
    (other) => other !== attribute && other.endsWith('*') && attribute.startsWith(other.slice(0, -1)),
  );
}
