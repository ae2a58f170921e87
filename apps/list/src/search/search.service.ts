import { fromCents, Refusal, type Goods, type SearchParam, type SearchResult } from '@huojia/model';
import { highlight, readQuery, type Query } from '@huojia/text';
import { Injectable } from '@nestjs/common';
import { PAGING_WINDOW, SearchEngine, type IndexedGoods } from '../engine/search-engine';
import { readCursor, writeCursor } from './cursor';

@Injectable()
export class SearchService {
  constructor(private readonly engine: SearchEngine) {}

  async search(param: SearchParam): Promise<SearchResult | Refusal> {
    const { pageNo, pageSize } = param;
    const after = param.cursor === undefined ? undefined : readCursor(param, param.cursor);
    if (after instanceof Refusal) return after;
    const query = param.keyword === undefined ? undefined : readQuery(param.keyword);
    const skip = after ? 0 : (pageNo - 1) * pageSize;
    const reachable = skip < PAGING_WINDOW;

    // One hit more than the page holds tells whether there is a next page.
    const page = reachable ? { skip, take: pageSize + 1 } : { skip: 0, take: 0 };
    const { hits, total, facets } = await this.engine.search({ param, query, after, ...page });
    if (!reachable && skip < total) {
      return new Refusal(
        `pageNo: pages reach the first ${PAGING_WINDOW} goods; follow nextCursor to go further`,
      );
    }

    const lastShown = hits.length > pageSize ? hits[pageSize - 1] : undefined;
    return {
      goodsList: hits.slice(0, pageSize).map(({ goods }) => toGoods(goods, query)),
      match: 'exact',
      relatedList: [],
      ...facets,
      total,
      pageNo,
      pageSize,
      totalPages: Math.ceil(total / pageSize),
      nextCursor: lastShown ? writeCursor(param, lastShown.position) : null,
    };
  }
}

function toGoods({ priceCents, ...goods }: IndexedGoods, query: Query | undefined): Goods {
  return { ...goods, price: fromCents(priceCents), titleHtml: highlight(goods.title, query?.segments ?? []) };
}
