import type { Cents, SkuId } from '@huojia/contracts';
import type { ResultPage } from '../identity/result-page';
import type { SearchRef } from '../identity/search-ref';

/** An action may be credited to a search for this long after it. */
export const ATTRIBUTION_DAYS = 7;

/** One thing that a visitor did with one SKU, as an event, an item page or an order reported it. */
export interface Action {
  kind: 'click' | 'conversion' | 'purchase' | 'order';
  time: number;
  /** Absent if staff or an API key reported it, which no quota limits. */
  client?: string;
  visitorId?: string;
  queryId?: string;
  skuId?: SkuId;
  /** An order gives this in place of the SKU. */
  spuId?: number;
  orderId?: string;
  quantity?: number;
  /** What was paid for all the units. */
  cents?: Cents;
}

/** An action, with the search that led to it. */
export interface CreditedAction {
  action: Action;
  page: ResultPage;
  hitIndex: number;
  /** Of the search, in the shop's time zone. */
  day: string;
  /** The digest of whoever acted. */
  visitor: number;
  /** The digest of whoever searched, whose group the action counts for in the comparison. */
  searcher: number;
  /** As in `InteractionEntity`. */
  source: number;
  cents: Cents;
  /** The visitor's query just before this one, if this one may be a rewording of it. */
  previous?: ResultPage;
}

export type ShownSearch = SearchRef & { page: ResultPage };
