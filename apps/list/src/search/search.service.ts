import { fromCents, Refusal, toResult, type Goods, type SearchParam, type SearchResult } from '@huojia/model';
import { highlight } from '@huojia/text';
import { Injectable } from '@nestjs/common';
import { SearchLog } from '../analytics/search-log';
import { LiveControls } from '../controls/live-controls';
import type { IndexedGoods } from '../engine/indexed-goods';
import { PAGING_WINDOW, type Matching } from '../engine/search-engine';
import { readCursor, writeCursor } from './cursor';
import { Finder, type Findings } from './finder';
import { SearchCache, type CachedSearch } from './search-cache';

@Injectable()
export class SearchService {
  constructor(
    private readonly finder: Finder,
    private readonly controls: LiveControls,
    private readonly log: SearchLog,
    private readonly cache: SearchCache,
  ) {}

  /**
   * The whole answer as JSON, so that a cached one is written only once.
   * @param searcher tells one person from another, and is never stored as it is
   */
  async search(param: SearchParam, searcher: string): Promise<string> {
    const key = `${this.controls.current().version} ${JSON.stringify(param)}`;
    const found = await this.cache.read(key, () => this.searchEngine(param));
    if (!found || found instanceof Refusal) return JSON.stringify(toResult(found));
    if (param.keyword !== undefined && param.analytics !== false && isNewSearch(param)) {
      this.log.record({ keyword: param.keyword, searcher, exact: found.isExact, literal: found.literal });
    }
    return found.json;
  }

  async find(param: SearchParam): Promise<Findings | Refusal> {
    const after = param.cursor === undefined ? undefined : readCursor(param, param.cursor);
    if (after instanceof Refusal) return after;
    const skip = after ? 0 : (param.pageNo - 1) * param.pageSize;
    // One hit more than the page holds tells whether there is a next page.
    if (skip < PAGING_WINDOW) return this.finder.find(param, { skip, take: param.pageSize + 1, after });

    const findings = await this.finder.find(param, { skip: 0, take: 0 });
    if (skip >= findings.result.total) return findings;
    return new Refusal(
      `pageNo: pages reach the first ${PAGING_WINDOW} goods; follow nextCursor to go further`,
    );
  }

  toAnswer(param: SearchParam, { match, matching, result, filling }: Findings): SearchResult {
    const { pageNo, pageSize } = param;
    const { hits, total, approximate, facets } = result;
    const lastShown = hits.length > pageSize && !param.groupBy ? hits[pageSize - 1] : undefined;
    return {
      goodsList: hits.slice(0, pageSize).map(({ goods }) => this.toGoods(goods, matching)),
      match,
      relatedList: filling?.goods.map((goods) => this.toGoods(goods, filling.matching)) ?? [],
      ...facets,
      total,
      approximate,
      pageNo,
      pageSize,
      totalPages: Math.ceil(total / pageSize),
      nextCursor: lastShown ? writeCursor(param, lastShown.position) : null,
    };
  }

  private async searchEngine(param: SearchParam): Promise<CachedSearch | Refusal> {
    const findings = await this.find(param);
    if (findings instanceof Refusal) return findings;
    const answer = this.toAnswer(param, findings);
    const isExact = answer.match === 'exact' && answer.total > 0;
    return { json: JSON.stringify(toResult(answer)), isExact, literal: findings.literal };
  }

  private toGoods({ priceCents, ...goods }: IndexedGoods, { plan }: Matching): Goods {
    const titleHtml = highlight(
      goods.title,
      plan?.highlights ?? [],
      plan && this.controls.current().lexicon.dictionary,
    );
    return { ...goods, price: fromCents(priceCents), titleHtml };
  }
}

/** Paging and picking facets repeat the keyword, but are the same search. */
function isNewSearch({
  pageNo,
  cursor,
  subcategoryIds = [],
  brands,
  attributes,
  priceMin,
  priceMax,
}: SearchParam): boolean {
  const narrowed =
    subcategoryIds.length + brands.length + attributes.length > 0 || (priceMin ?? priceMax) !== undefined;
  return pageNo === 1 && cursor === undefined && !narrowed;
}
