import { SearchParam, type Cents, type SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { compact, partition, uniq } from 'es-toolkit';
import { ShopCalendar } from '../../analytics/shop-calendar';
import type { IndexedGoods } from '../../engine/indexed-goods';
import { SearchEngine } from '../../engine/search-engine';
import { QueryIds, type IdentifiedSearch } from '../identity/query-ids';
import type { SearchRef } from '../identity/search-ref';
import { NO_VISITOR, VisitorDigests } from '../identity/visitor-digests';
import { InteractionRepository } from '../storage/interaction.repository';
import { ResultPageRepository } from '../storage/result-page.repository';
import { SearchVisitorRepository } from '../storage/search-visitor.repository';
import { ATTRIBUTION_DAYS, type Action, type CreditedAction, type ShownSearch } from './action';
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
    private readonly interactions: InteractionRepository,
    private readonly database: Database,
    private readonly engine: SearchEngine,
    private readonly calendar: ShopCalendar,
  ) {}

  async credit(actions: readonly Action[]): Promise<CreditedAction[]> {
    const identified = actions.flatMap((action) => {
      const named = action.queryId === undefined ? undefined : this.queryIds.decode(action.queryId);
      if (action.queryId !== undefined && !named) return [];
      return { action, named, visitor: this.actorOf(action, named) };
    });
    const inferring = identified.filter(({ action, named }) => !named && action.kind !== 'click');
    const [recent, goodsById, engaged] = await Promise.all([
      this.visitors.findRecentSearches(identified.map(({ visitor }) => visitor)),
      this.findConvertedGoods(actions),
      this.findEngagedSearches(inferring.map(({ visitor }) => visitor)),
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
      const spuId = action.spuId ?? goods?.spuId;
      // A conversion belongs with the click or the cart addition before it, even if a later search showed the goods too.
      const isEngaged = ({ page, time }: ShownSearch): boolean =>
        engaged.has([visitor, page.topic, this.calendar.dayOf(time), spuId].join());
      const found = findShowingSearch(
        action,
        spuId,
        named ? withPages([named]) : partition(history, isEngaged).flat(),
      );
      if (!found) return [];
      const { page, time } = found.search;
      const address =
        action.client === undefined ? undefined : this.digests.ofAddress(action.client, page.topic);
      // With no id to go by, an address or a search stands for one visitor.
      const actor = visitor || (address ?? this.digests.ofId(`${action.queryId}`));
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

  /** A conversion that names its search is the searcher's, so that a purchase event and its order meet in one row. */
  private actorOf({ kind, visitorId, queryId = '' }: Action, named: IdentifiedSearch | undefined): number {
    if (named && kind !== 'click') return named.visitor || this.digests.ofId(queryId);
    return visitorId === undefined ? (named?.visitor ?? NO_VISITOR) : this.digests.ofId(visitorId);
  }

  private async findEngagedSearches(visitors: readonly number[]): Promise<Set<string>> {
    if (visitors.length === 0) return new Set();
    const fromDay = this.calendar.daysFromNow(-ATTRIBUTION_DAYS);
    const rows = await this.interactions.findByVisitors(this.database, visitors, fromDay);
    return new Set(rows.map(({ visitor, topic, day, spuId }) => [visitor, topic, day, spuId].join()));
  }

  /** Shoppers often buy another variant than the one that was shown. */
  private async findConvertedGoods(actions: readonly Action[]): Promise<Map<SkuId, IndexedGoods>> {
    const onlyIds = uniq(actions.flatMap(({ kind, skuId }) => (kind === 'click' ? [] : (skuId ?? []))));
    if (onlyIds.length === 0) return new Map();
    const found = await this.engine.findTopGoods({ param: ANY_GOODS, onlyIds }, onlyIds.length);
    return new Map(found.map(({ id, goods }) => [id, goods]));
  }
}

function revenueOf({ kind, client, cents, quantity = 1 }: Action, goods: IndexedGoods | undefined): Cents {
  if (kind === 'click' || kind === 'conversion') return 0;
  const atPrice = (units: number): Cents => Math.round(units * (goods?.priceCents ?? 0));
  const reported = cents ?? atPrice(quantity);
  return client === undefined ? reported : Math.min(reported, atPrice(MAX_ANONYMOUS_UNITS));
}
