import { MAX_PRICE, toCents, type Cents, type InsightsEvent } from '@huojia/contracts';
import type { Action } from './attribution/action';

/** A browser's clock may be ahead of ours by this much. */
const MAX_AHEAD_MS = 3_600_000;
/** Algolia takes no older events either. */
const MAX_AGE_MS = 4 * 86_400_000;
const MAX_CENTS = toCents(MAX_PRICE);

/** Who sent a request. The visitor's id is that of its header, which an event's own `userToken` overrides. */
export type Sender = Pick<Action, 'client' | 'visitorId'>;

/** Returns an action for each SKU of a click or a conversion. Other events, and those out of their time, give none. */
export function toActions(event: InsightsEvent, sender: Sender, now: number): Action[] {
  const { eventType, timestamp = now, objectIDs = [], objectData = [] } = event;
  if (eventType !== 'click' && eventType !== 'conversion') return [];
  if (timestamp > now + MAX_AHEAD_MS || timestamp < now - MAX_AGE_MS) return [];
  const kind = eventType === 'conversion' && event.eventSubtype === 'purchase' ? 'purchase' : eventType;
  const visitorId = event.userToken ?? sender.visitorId;
  return objectIDs.flatMap((objectId, index) => {
    const { queryID: queryId = event.queryID, price, quantity = 1 } = objectData[index] ?? {};
    if (!/^\d{1,15}$/.test(objectId) || (queryId ?? visitorId) === undefined) return [];
    return {
      kind,
      time: Math.min(timestamp, now),
      client: sender.client,
      visitorId,
      queryId,
      skuId: Number(objectId),
      quantity,
      cents: kind === 'purchase' ? paidFor(event, price, quantity) : undefined,
    };
  });
}

function paidFor(
  { value, objectIDs = [] }: InsightsEvent,
  price: Cents | undefined,
  quantity: number,
): Cents | undefined {
  if (price !== undefined) return Math.min(Math.round(price * quantity), MAX_CENTS);
  return value === undefined ? undefined : Math.round(value / objectIDs.length);
}
