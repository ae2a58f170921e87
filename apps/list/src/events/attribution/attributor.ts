import { SearchParam, type Cents, type SkuId } from '@huojia/contracts';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit';
import { ShopCalendar } from '../../analytics/shop-calendar';
import type { IndexedGoods } from '../../engine/indexed-goods';
import { SearchEngine } from '../../engine/search-engine';
import { QueryIds } from '../identity/query-ids';
import type { SearchRef } from '../identity/search-ref';
import { NO_VISITOR, VisitorDigests } from '../identity/visitor-digests';
import { ResultPageRepository } from '../storage/result-page.repository';
import { SearchVisitorRepository } from '../storage/search-visitor.repository';
import type { Action, CreditedAction, ShownSearch } from './action';
import { findRewordedPage, findShowingSearch } from './find-search';

const ANY_GOODS = SearchParam.parse({});
/** Anyone can send a purchase event, so its revenue is at most this many units at the catalogue's price. */
const MAX_ANONYMOUS_UNITS = 20;

/** Credits actions to the searches that led to them. It drops those that no search did. */
@Injectable()
export class Attributor {
  constructor(
    private readonly queryIds: QueryIds,
    private readonly digests: VisitorDigests,
    private readonly visitors: SearchVisitorRepository,
    private readonly pages: ResultPageRepository,
    private readonly engine: SearchEngine,
    private readonly calendar: ShopCalendar,
  ) {}

  async credit(actions: readonly Action[]): Promise<CreditedAction[]> {
    const identified = actions.flatMap((action) => {
      const named = action.queryId === undefined ? undefined : this.queryIds.decode(action.queryId);
      if (action.queryId !== undefined && !named) return [];
      const visitor = action.visitorId === undefined ? named?.visitor : this.digests.ofId(action.visitorId);
      return { action, named, visitor: visitor ?? NO_VISITOR };
    });
    const [recent, goodsById] = await Promise.all([
      this.visitors.findRecentSearches(identified.map(({ visitor }) => visitor)),
      this.findConvertedGoods(actions),
    ]);
    const refs = [...compact(identified.map(({ named }) => named)), ...[...recent.values()].flat()];
    const pages = await this.pages.findByIds(refs.map(({ pageId }) => pageId));
    const withPages = (searches: readonly SearchRef[] = []): ShownSearch[] =>
      searches.flatMap(({ pageId, time }) => {
        const page = pages.get(pageId);
        return page ? { pageId, time, page } : [];
      });

    return identified.flatMap(({ action, named, visitor }) => {
      const goods = goodsById.get(action.skuId ?? 0);
      const history = withPages(recent.get(visitor));
      const found = findShowingSearch(
        action,
        action.spuId ?? goods?.spuId,
        named ? withPages([named]) : history,
      );
      if (!found) return [];
      const { page, time } = found.search;
      const address =
        action.client === undefined ? undefined : this.digests.ofAddress(action.client, page.topic);
      // With no id to go by, an address, an order or a search stands for one visitor.
      const actor = visitor || (address ?? this.digests.ofId(`${action.orderId ?? action.queryId}`));
      return {
        action,
        page,
        hitIndex: found.hitIndex,
        day: this.calendar.dayOf(time),
        visitor: actor,
        searcher: named ? named.visitor : visitor,
        source: address ?? actor,
        cents: revenueOf(action, goods),
        previous: action.kind === 'click' ? findRewordedPage(found.search, history) : undefined,
      };
    });
  }

  /** Shoppers often buy another variant than the one that was shown. While the engine is down, only that one counts. */
  private async findConvertedGoods(actions: readonly Action[]): Promise<Map<SkuId, IndexedGoods>> {
    const onlyIds = uniq(actions.flatMap(({ kind, skuId }) => (kind === 'click' ? [] : (skuId ?? []))));
    if (onlyIds.length === 0) return new Map();
    const found = await this.engine
      .findTopGoods({ param: ANY_GOODS, onlyIds }, onlyIds.length)
      .catch(ignoreOutage);
    return new Map(found?.map(({ id, goods }) => [id, goods]));
  }
}

function revenueOf({ kind, client, cents, quantity = 1 }: Action, goods: IndexedGoods | undefined): Cents {
  if (kind === 'click' || kind === 'conversion') return 0;
  const atPrice = (units: number): Cents => Math.round(units * (goods?.priceCents ?? 0));
  const reported = cents ?? atPrice(quantity);
  return client === undefined ? reported : Math.min(reported, atPrice(MAX_ANONYMOUS_UNITS));
}
