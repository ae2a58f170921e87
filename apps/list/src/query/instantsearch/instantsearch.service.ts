import type { Rejection, Visitor } from '@huojia/contracts';
import { Highlighter, normalisedKey, tokenise, type Fragment } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { PAGING_WINDOW, type LabelFacets } from '../../engine/search-engine';
import { toResultPage } from '../../events/identity/result-page';
import { VisitorDigests } from '../../events/identity/visitor-digests';
import { SearchTracker } from '../../events/search-tracker';
import { LearnedRankings } from '../../learning/rankings/learned-rankings';
import { redirectOf } from '../../merchandising/combine-rules';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { SearchBudget } from '../budget/search-budget';
import { SearchExecutor } from '../search/search-executor';
import { toFacetHits, toFacets, toHit } from './format-response';
import { SearchDebouncer } from './search-debouncer';
import type { TranslatedSearch } from './translate';

const NO_FACETS: LabelFacets = { counts: [], ranges: {} };

@Injectable()
export class InstantSearchService {
  constructor(
    private readonly executor: SearchExecutor,
    private readonly merchandising: MerchandisingCache,
    private readonly debouncer: SearchDebouncer,
    private readonly budget: SearchBudget,
    private readonly digests: VisitorDigests,
    private readonly rankings: LearnedRankings,
    private readonly tracker: SearchTracker,
  ) {}

  /** Each search is scheduled on its own, so other shoppers' searches run between those of a batch. */
  searchAll(searches: readonly TranslatedSearch[], visitor: Visitor): Promise<object[] | Rejection> {
    return this.budget.runAll(
      visitor.client,
      searches.map((search) => ({ cost: search.cost, run: () => this.search(search, visitor) })),
    );
  }

  private async search({ request, param, page }: TranslatedSearch, sender: Visitor): Promise<object> {
    const started = performance.now();
    const visitor = { ...sender, id: request.userToken ?? sender.id };
    const searcher = { client: visitor.client, digest: this.digests.ofVisitor(visitor) };
    const { match, criteria, result, matchesAsWritten, interpretation, droppedWords, rules } =
      await this.executor.execute(param, page, { ranking: this.rankings.find(param, searcher.digest) });
    const facets = result.labelled ?? NO_FACETS;
    const processingTimeMS = Math.round(performance.now() - started);
    if (request.type === 'facet') {
      const facetHits = toFacetHits(facets, normalisedKey(tokenise(request.facetQuery ?? '')), request);
      return { facetHits, exhaustiveFacetsCount: true, processingTimeMS };
    }

    const { query: keyword, refinements, skip, analytics, clickAnalytics } = request;
    const goods = result.hits.map((hit) => hit.goods);
    // The widgets count a facet's values with further searches, which show no goods.
    const shown = analytics !== false && page.take > 0 ? toResultPage(param, page.skip, goods) : undefined;
    if (keyword !== undefined && analytics !== false && skip === 0 && refinements.length === 0) {
      const hasExactHit = match === 'exact' && result.total > 0;
      this.debouncer.record({ keyword, visitor, hasExactHit, matchesAsWritten, searcher, page: shown });
    } else if (shown) this.tracker.remember(shown, searcher);
    const { plan } = criteria;
    const highlighter = new Highlighter(
      plan?.highlights ?? [],
      plan && this.merchandising.current().lexicon.dictionary,
    );
    const highlight = (text: string): Fragment[] => highlighter.toFragments(text);
    return {
      hits: goods.map((each) => toHit(each, highlight, request)),
      nbHits: result.total,
      page: request.page,
      hitsPerPage: request.take,
      nbPages: request.take === 0 ? 0 : Math.ceil(Math.min(result.total, PAGING_WINDOW) / request.take),
      ...toFacets(facets, request, redirectOf(rules, param)),
      exhaustiveNbHits: !result.approximate,
      exhaustiveFacetsCount: !result.approximate,
      match,
      interpretation,
      droppedWords,
      index: request.indexName,
      query: keyword ?? '',
      queryID: clickAnalytics ? this.tracker.identify(shown, searcher) : undefined,
      params: '',
      processingTimeMS,
    };
  }
}
