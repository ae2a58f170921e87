import { Rejection, toResult, type SearchParam, type SearchResult, type Visitor } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';
import { SearchLog } from '../../analytics/search-log';
import { PAGING_WINDOW } from '../../engine/search-engine';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { estimateCost } from '../budget/estimate-cost';
import { SearchBudget } from '../budget/search-budget';
import { ResultCache, type CacheableResult } from '../cache/result-cache';
import { decodeCursor } from './cursor';
import { SearchExecutor } from './search-executor';
import type { SearchOutcome } from './search-outcome';
import { dependenciesOf, toSearchResult } from './to-search-result';

/** Serves a storefront's search from the result cache, or else within the client's budget, and logs it for analytics. */
@Injectable()
export class SearchService {
  constructor(
    private readonly executor: SearchExecutor,
    private readonly merchandising: MerchandisingCache,
    private readonly log: SearchLog,
    private readonly cache: ResultCache,
    private readonly budget: SearchBudget,
  ) {}

  /** Returns the whole response as JSON, so that a cached one is serialised only once. */
  async search(param: SearchParam, visitor: Visitor): Promise<Buffer | Rejection> {
    // A load starts only once the budget has given it a slot. Otherwise a shopper could join a load that is waiting in
    // another client's queue.
    const result =
      this.cache.peek(param) ??
      (await this.budget.run(visitor.client, {
        cost: estimateCost(param, { skip: offsetOf(param), take: param.pageSize }),
        run: () => this.cache.getOrLoad(param, () => this.load(param)),
      }));
    if (result instanceof Rejection) return result;
    if (result.matches && param.keyword !== undefined && param.analytics !== false && isNewSearch(param))
      this.log.record({ keyword: param.keyword, visitor, ...result.matches });
    return result.json;
  }

  /** Searches without the cache, the budget or the log. */
  async searchDirectly(
    param: SearchParam,
  ): Promise<{ outcome: SearchOutcome; result: SearchResult } | Rejection> {
    const outcome = await this.executePage(param);
    if (outcome instanceof Rejection) return outcome;
    const dictionary = outcome.criteria.plan && this.merchandising.current().lexicon.dictionary;
    return { outcome, result: toSearchResult(param, outcome, dictionary) };
  }

  private async load(param: SearchParam): Promise<CacheableResult | Rejection> {
    const searched = await this.searchDirectly(param);
    if (searched instanceof Rejection) return searched;
    const { outcome, result } = searched;
    return {
      json: Buffer.from(JSON.stringify(toResult(result))),
      matches: {
        hasExactHit: result.match === 'exact' && result.total > 0,
        matchesAsWritten: outcome.matchesAsWritten,
      },
      dependencies: dependenciesOf(outcome, result),
    };
  }

  private async executePage(param: SearchParam): Promise<SearchOutcome | Rejection> {
    const after = param.cursor === undefined ? undefined : decodeCursor(param, param.cursor);
    if (after instanceof Rejection) return after;
    const skip = offsetOf(param);
    // One hit more than the page holds shows whether there is a next page.
    if (skip < PAGING_WINDOW) return this.executor.execute(param, { skip, take: param.pageSize + 1, after });

    const outcome = await this.executor.execute(param, { skip: 0, take: 0 });
    if (skip >= outcome.result.total) return outcome;
    return new Rejection(
      `pageNo: pages reach the first ${PAGING_WINDOW} goods; follow nextCursor to go further`,
    );
  }
}

function offsetOf({ cursor, pageNo, pageSize }: SearchParam): number {
  return cursor === undefined ? (pageNo - 1) * pageSize : 0;
}

/** Paging and selecting facets repeat the keyword, but for analytics they are still the same search. */
function isNewSearch(param: SearchParam): boolean {
  const { pageNo, cursor, subcategoryIds = [], brands, attributes, priceMin, priceMax } = param;
  const hasSelections =
    subcategoryIds.length + brands.length + attributes.length > 0 || (priceMin ?? priceMax) !== undefined;
  return pageNo === 1 && cursor === undefined && !hasSelections;
}
