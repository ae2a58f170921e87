import { NUMERIC_FIELDS, type LabelledSearch, type SearchParam } from '@huojia/model';
import { Highlighter, keyOf, toUnits, type Stretch } from '@huojia/text';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { LiveControls } from '../controls/live-controls';
import { PAGING_WINDOW, type LabelledFacets } from '../engine/search-engine';
import { Finder } from '../search/finder';
import { isNumeric } from './read-filters';
import { ORDERS, type InstantRequest } from './read-request';
import { TypedSearches } from './typed-searches';
import { DEFAULT_VALUES_PER_FACET, toFacetHits, toFacets, toHit } from './write-answer';

const EVERY_FACET = ['brand', 'categories.*', 'attrs.*', 'inStock', ...NUMERIC_FIELDS];
/** A facet search looks through this many of the commonest values. */
const SEARCHED_VALUES = 10_000;
const NO_FACETS: LabelledFacets = { counts: [], ranges: {} };

/** A translation onto the same search as `POST /api/list`. */
@Injectable()
export class InstantSearchService {
  constructor(
    private readonly finder: Finder,
    private readonly controls: LiveControls,
    private readonly typed: TypedSearches,
  ) {}

  async answer(request: InstantRequest, searcher: string): Promise<object> {
    const started = performance.now();
    const take = Math.max(0, Math.min(request.take, PAGING_WINDOW - request.skip));
    const { match, matching, result, literal } = await this.finder.find(toParam(request), {
      skip: take > 0 ? request.skip : 0,
      take,
    });
    const facets = result.labelled ?? NO_FACETS;
    const processingTimeMS = Math.round(performance.now() - started);
    if (request.type === 'facet') {
      const facetHits = toFacetHits(facets, keyOf(toUnits(request.facetQuery ?? '')), request);
      return { facetHits, exhaustiveFacetsCount: true, processingTimeMS };
    }

    const { query: keyword, refinements, skip, analytics } = request;
    if (keyword !== undefined && analytics !== false && skip === 0 && refinements.length === 0) {
      const exact = match === 'exact' && result.total > 0;
      this.typed.note({ keyword, searcher: request.userToken ?? searcher, exact, literal });
    }
    const { plan } = matching;
    const highlighter = new Highlighter(
      plan?.highlights ?? [],
      plan && this.controls.current().lexicon.dictionary,
    );
    const mark = (text: string): Stretch[] => highlighter.stretches(text);
    return {
      hits: result.hits.map(({ goods }) => toHit(goods, mark, request)),
      nbHits: result.total,
      page: request.page,
      hitsPerPage: request.take,
      nbPages: request.take === 0 ? 0 : Math.ceil(Math.min(result.total, PAGING_WINDOW) / request.take),
      ...toFacets(facets, request),
      exhaustiveNbHits: !result.approximate,
      exhaustiveFacetsCount: !result.approximate,
      match,
      index: request.indexName,
      query: keyword ?? '',
      params: '',
      processingTimeMS,
    };
  }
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
    facets: wanted.filter((attribute) => !isNumeric(attribute)),
    valuesPerFacet: Math.max(1, maxValuesPerFacet ?? DEFAULT_VALUES_PER_FACET),
    ranges: wanted.filter(isNumeric),
  };
}
