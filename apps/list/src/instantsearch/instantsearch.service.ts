import type { Rejection, Visitor } from '@huojia/contracts';
import { Highlighter, normalisedKey, tokenise, type Fragment } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { LiveControls } from '../controls/live-controls';
import { PAGING_WINDOW, type LabelledFacets } from '../engine/search-engine';
import { SearchBudget } from '../search/budget/search-budget';
import { Finder } from '../search/finder';
import type { InstantSearch } from './translate';
import { TypedSearches } from './typed-searches';
import { toFacetHits, toFacets, toHit } from './write-answer';

const NO_FACETS: LabelledFacets = { counts: [], ranges: {} };

@Injectable()
export class InstantSearchService {
  constructor(
    private readonly finder: Finder,
    private readonly controls: LiveControls,
    private readonly typed: TypedSearches,
    private readonly budget: SearchBudget,
  ) {}

  /** Each search takes its own turn, so other shoppers' searches run between those of a batch. */
  answerAll(searches: readonly InstantSearch[], visitor: Visitor): Promise<object[] | Rejection> {
    return this.budget.runAll(
      visitor.client,
      searches.map((search) => ({ cost: search.cost, run: () => this.answer(search, visitor) })),
    );
  }

  private async answer({ request, param, page }: InstantSearch, visitor: Visitor): Promise<object> {
    const started = performance.now();
    const { match, matching, result, literal } = await this.finder.find(param, page);
    const facets = result.labelled ?? NO_FACETS;
    const processingTimeMS = Math.round(performance.now() - started);
    if (request.type === 'facet') {
      const facetHits = toFacetHits(facets, normalisedKey(tokenise(request.facetQuery ?? '')), request);
      return { facetHits, exhaustiveFacetsCount: true, processingTimeMS };
    }

    const { query: keyword, refinements, skip, analytics } = request;
    if (keyword !== undefined && analytics !== false && skip === 0 && refinements.length === 0) {
      const exact = match === 'exact' && result.total > 0;
      this.typed.note({
        keyword,
        visitor: { ...visitor, id: request.userToken ?? visitor.id },
        exact,
        literal,
      });
    }
    const { plan } = matching;
    const highlighter = new Highlighter(
      plan?.highlights ?? [],
      plan && this.controls.current().lexicon.dictionary,
    );
    const mark = (text: string): Fragment[] => highlighter.toFragments(text);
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
