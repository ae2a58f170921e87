import {
  fromCents,
  Rejection,
  toResult,
  type Goods,
  type SearchParam,
  type SearchResult,
  type Visitor,
} from '@huojia/contracts';
import { Highlighter } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { SearchLog } from '../analytics/search-log';
import { LiveControls } from '../controls/live-controls';
import type { IndexedGoods } from '../engine/indexed-goods';
import { PAGING_WINDOW, type Matching } from '../engine/search-engine';
import { basisOf } from '../search-cache/outdates';
import { SearchCache, type Answer } from '../search-cache/search-cache';
import { estimateCost } from './budget/estimate-cost';
import { SearchBudget } from './budget/search-budget';
import { readCursor, writeCursor } from './cursor';
import { Finder, type Findings } from './finder';

@Injectable()
export class SearchService {
  constructor(
    private readonly finder: Finder,
    private readonly controls: LiveControls,
    private readonly log: SearchLog,
    private readonly cache: SearchCache,
    private readonly budget: SearchBudget,
  ) {}

  /** The whole response as JSON, so that a cached one is written only once. */
  async search(param: SearchParam, visitor: Visitor): Promise<Buffer | Rejection> {
    // The turn is taken outside the cache, or a shopper could join a load that is waiting in another client's queue.
    const found =
      this.cache.peek(param) ??
      (await this.budget.run(visitor.client, {
        cost: estimateCost(param, { skip: skippedBy(param), take: param.pageSize }),
        run: () => this.cache.read(param, () => this.searchEngine(param)),
      }));
    if (found instanceof Rejection) return found;
    if (param.keyword !== undefined && param.analytics !== false && isNewSearch(param)) {
      this.log.record({ keyword: param.keyword, visitor, exact: found.isExact, literal: found.literal });
    }
    return found.json;
  }

  async find(param: SearchParam): Promise<Findings | Rejection> {
    const after = param.cursor === undefined ? undefined : readCursor(param, param.cursor);
    if (after instanceof Rejection) return after;
    const skip = skippedBy(param);
    // One hit more than the page holds tells whether there is a next page.
    if (skip < PAGING_WINDOW) return this.finder.find(param, { skip, take: param.pageSize + 1, after });

    const findings = await this.finder.find(param, { skip: 0, take: 0 });
    if (skip >= findings.result.total) return findings;
    return new Rejection(
      `pageNo: pages reach the first ${PAGING_WINDOW} goods; follow nextCursor to go further`,
    );
  }

  toAnswer(param: SearchParam, { match, matching, result, filling }: Findings): SearchResult {
    const { pageNo, pageSize } = param;
    const { hits, total, approximate, facets } = result;
    const lastShown = hits.length > pageSize && !param.groupBy ? hits[pageSize - 1] : undefined;
    return {
      goodsList: this.toGoodsList(
        hits.slice(0, pageSize).map(({ goods }) => goods),
        matching,
      ),
      match,
      relatedList: filling ? this.toGoodsList(filling.goods, filling.matching) : [],
      ...facets,
      total,
      approximate,
      pageNo,
      pageSize,
      totalPages: Math.ceil(total / pageSize),
      nextCursor: lastShown ? writeCursor(param, lastShown.position) : null,
    };
  }

  private async searchEngine(param: SearchParam): Promise<Answer | Rejection> {
    const findings = await this.find(param);
    if (findings instanceof Rejection) return findings;
    const answer = this.toAnswer(param, findings);
    const isExact = answer.match === 'exact' && answer.total > 0;
    const json = Buffer.from(JSON.stringify(toResult(answer)));
    return { json, isExact, literal: findings.literal, basis: basisOf(findings, answer) };
  }

  private toGoodsList(list: readonly IndexedGoods[], { plan }: Matching): Goods[] {
    const highlighter = new Highlighter(
      plan?.highlights ?? [],
      plan && this.controls.current().lexicon.dictionary,
    );
    return list.map((goods) => toGoods(goods, highlighter));
  }
}

function skippedBy({ cursor, pageNo, pageSize }: SearchParam): number {
  return cursor === undefined ? (pageNo - 1) * pageSize : 0;
}

/** Field by field: an object that is made by spreading another is several times as slow to make and to write. */
function toGoods(goods: IndexedGoods, highlighter: Highlighter): Goods {
  return {
    id: goods.id,
    spuId: goods.spuId,
    skuCode: goods.skuCode,
    title: goods.title,
    defaultImg: goods.defaultImg,
    createTime: goods.createTime,
    category1Id: goods.category1Id,
    category1Name: goods.category1Name,
    category2Id: goods.category2Id,
    category2Name: goods.category2Name,
    category3Id: goods.category3Id,
    category3Name: goods.category3Name,
    tmId: goods.tmId,
    tmName: goods.tmName,
    tmLogoUrl: goods.tmLogoUrl,
    inStock: goods.inStock,
    saleCount: goods.saleCount,
    commentCount: goods.commentCount,
    hotScore: goods.hotScore,
    attrs: goods.attrs,
    price: fromCents(goods.priceCents),
    titleHtml: highlighter.html(goods.title),
  };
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
