import { NUMERIC_FIELDS, type LabelledSearch, type SearchParam } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { PAGING_WINDOW, type Page } from '../engine/search-engine';
import { estimateCost } from '../search/budget/estimate-cost';
import { isCountable, isNumeric } from './read-filters';
import { ORDERS, type InstantRequest } from './read-request';
import { DEFAULT_VALUES_PER_FACET } from './write-answer';

const EVERY_FACET = ['brand', 'categories.*', 'attrs.*', 'inStock', ...NUMERIC_FIELDS];
/** A facet search looks through this many of the commonest values. */
const SEARCHED_VALUES = 10_000;

/** A request of the protocol, as the same search that `POST /api/list` makes. */
export interface InstantSearch {
  request: InstantRequest;
  param: SearchParam;
  page: Page;
  cost: number;
}

export function translate(request: InstantRequest): InstantSearch {
  const param = toParam(request);
  const take = Math.max(0, Math.min(request.take, PAGING_WINDOW - request.skip));
  const page = { skip: take > 0 ? request.skip : 0, take };
  return { request, param, page, cost: estimateCost(param, page) };
}

function toParam(request: InstantRequest): SearchParam {
  return {
    keyword: request.query,
    order: ORDERS[request.indexName],
    groupBy: request.distinct ? 'spu' : undefined,
    labelled: toLabelled(request),
    brands: [],
    attributes: [],
    pageNo: 1,
    // No room to fill: the protocol has no place for related goods beside exact ones.
    pageSize: 0,
  };
}

function toLabelled({
  type,
  facet = '',
  facets = [],
  maxValuesPerFacet,
  refinements,
}: InstantRequest): LabelledSearch {
  if (type === 'facet') return { refinements, facets: [facet], valuesPerFacet: SEARCHED_VALUES, ranges: [] };
  const wanted = facets.includes('*') ? EVERY_FACET : uniq(facets);
  return {
    refinements,
    facets: wanted.filter((attribute) => needsCounting(attribute, wanted)),
    valuesPerFacet: Math.max(1, maxValuesPerFacet ?? DEFAULT_VALUES_PER_FACET),
    ranges: wanted.filter(isNumeric),
  };
}

/** Goods have no values of other attributes, and a wider wildcard already counts those that it covers. */
function needsCounting(attribute: string, wanted: readonly string[]): boolean {
  if (!attribute.endsWith('*')) return isCountable(attribute);
  return !wanted.some(
    (other) => other !== attribute && other.endsWith('*') && attribute.startsWith(other.slice(0, -1)),
  );
}
