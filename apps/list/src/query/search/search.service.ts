import { Rejection, toResult, type SearchParam, type SearchResult, type Visitor } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { SearchLog } from '../../analytics/search-log';
import { PAGING_WINDOW } from '../../engine/search-engine';
import { toResultPage } from '../../events/identity/result-page';
import { VisitorDigests } from '../../events/identity/visitor-digests';
import { SearchTracker } from '../../events/search-tracker';
import { LearnedRankings } from '../../learning/rankings/learned-rankings';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { estimateCost } from '../budget/estimate-cost';
import { SearchBudget } from '../budget/search-budget';
import { ResultCache, type CacheableResult } from '../cache/result-cache';
import { CollectionPages } from '../collections/collection-pages';
import { decodeCursor } from './cursor';
import { followMerges } from './follow-merges';
import { withQueryId } from './query-id-json';
import { SearchExecutor, type SearchOptions } from './search-executor';
import type { ExecutedSearch } from './search-outcome';
import { dependenciesOf, toSearchResult } from './to-search-result';

/** Serves a storefront's search from the result cache, or else within the client's budget, and logs it for analytics. */
@Injectable()
export class SearchService {
  constructor(
    private readonly executor: SearchExecutor,
    private readonly merchandising: MerchandisingCache,
    private readonly collections: CollectionPages,
    private readonly log: SearchLog,
    private readonly cache: ResultCache,
    private readonly budget: SearchBudget,
    private readonly digests: VisitorDigests,
    private readonly rankings: LearnedRankings,
    private readonly tracker: SearchTracker,
  ) {}

  /** Returns the whole response as JSON, so that a cached one is serialised only once. */
  async search(request: SearchParam, visitor: Visitor): Promise<Buffer | Rejection> {
    const param = this.resolve(request);
    if (param instanceof Rejection) return param;
    const searcher = { client: visitor.client, digest: this.digests.ofVisitor(visitor) };
    const ranking = this.rankings.find(param, searcher.digest);
    const key = ranking ? { ...param, ranking: ranking.digest } : param;
    // A load starts only once the budget has given it a slot. Otherwise a shopper could join a load that is waiting in
    // another client's queue.
    const result =
      this.cache.peek(key) ??
      (await this.budget.run(visitor.client, {
        cost: estimateCost(param, { skip: offsetOf(param), take: param.pageSize }),
        run: () => this.cache.getOrLoad(key, () => this.load(param, { ranking })),
      }));
    if (result instanceof Rejection) return result;
    if (
      result.matches &&
      param.keyword !== undefined &&
      param.analytics !== false &&
      isNewSearch(param, visitor)
    )
      this.log.record({ keyword: param.keyword, visitor, ...result.matches });
    const page = param.analytics === false ? undefined : result.page;
    if (page) this.tracker.remember(page, searcher);
    return withQueryId(result.json, this.tracker.identify(page, searcher));
  }

  /** Returns the search with its collection's filters, and with what its merged brands and categories have become. */
  resolve(request: SearchParam, time?: number): SearchParam | Rejection {
    return this.collections.resolve(followMerges(request, this.merchandising.current().mergedIds), time);
  }

  /** Searches without the cache, the budget or the log. The search must have been resolved. */
  async searchDirectly(
    param: SearchParam,
    options: SearchOptions,
  ): Promise<{ outcome: ExecutedSearch; result: SearchResult } | Rejection> {
    const outcome = await this.executePage(param, options);
    if (outcome instanceof Rejection) return outcome;
    return { outcome, result: toSearchResult(outcome, this.merchandising.current()) };
  }

  private async load(param: SearchParam, options: SearchOptions): Promise<CacheableResult | Rejection> {
    const searched = await this.searchDirectly(param, options);
    if (searched instanceof Rejection) return searched;
    const { outcome, result } = searched;
    return {
      json: Buffer.from(JSON.stringify(toResult(result))),
      matches: {
        hasExactHit: result.match === 'exact' && result.total > 0,
        matchesAsWritten: outcome.matchesAsWritten,
      },
      page: toResultPage(param, offsetOf(param), [...result.goodsList, ...result.relatedList]),
      dependencies: dependenciesOf(outcome, result),
    };
  }

  private async executePage(param: SearchParam, options: SearchOptions): Promise<ExecutedSearch | Rejection> {
    const after = param.cursor === undefined ? undefined : decodeCursor(param, param.cursor);
    if (after instanceof Rejection) return after;
    const skip = offsetOf(param);
    // One hit more than the page holds shows whether there is a next page.
    if (skip < PAGING_WINDOW)
      return this.executor.execute(param, { skip, take: param.pageSize + 1, after }, options);

    const outcome = await this.executor.execute(param, { skip: 0, take: 0 }, options);
    if (skip >= outcome.result.total) return outcome;
    return new Rejection(problem('searchLimit.deepPage', { max: PAGING_WINDOW }, 'pageNo'));
  }
}

function offsetOf({ cursor, pageNo, pageSize }: SearchParam): number {
  return cursor === undefined ? (pageNo - 1) * pageSize : 0;
}

/** Paging, sorting and selecting facets repeat the keyword, but for analytics they are still the same search. */
function isNewSearch(param: SearchParam, visitor: Visitor): boolean {
  const {
    pageNo,
    cursor,
    subcategoryIds = [],
    brands,
    attributes,
    expandAttrs = [],
    priceMin,
    priceMax,
  } = param;
  const hasSelections =
    [subcategoryIds, brands, attributes, expandAttrs].some(({ length }) => length > 0) ||
    (priceMin ?? priceMax) !== undefined;
  // A storefront keeps its order for the next keyword. The log can tell that from a repeat only by the visitor's id.
  const mayBeResorted = param.order.by !== 'relevance' && visitor.id === visitor.client;
  return pageNo === 1 && cursor === undefined && !hasSelections && !mayBeResorted;
}
