/** Reports what the shopper does with a search's hits, as Algolia Insights events. */
import type { Goods, Sku } from '@huojia/contracts';
import { getVisitorId } from '../search/visitor-id';
import { queryIdFor, rememberClick } from './clicked-products';

/** A beacon is sent in the background, and outlives the page. */
function sendEvent(event: object): void {
  try {
    const events = [{ ...event, index: 'goods', userToken: getVisitorId() }];
    navigator.sendBeacon('/1/events', JSON.stringify({ events }));
  } catch {
    // Privacy settings can remove sendBeacon, and shopping must go on without it.
  }
}

/** `position` counts from 1, across the search's pages. */
export function reportClick({ id, spuId }: Goods, queryId: string, position: number): void {
  rememberClick(spuId, queryId);
  sendEvent({
    eventType: 'click',
    eventName: 'Hit Clicked',
    queryID: queryId,
    objectIDs: [String(id)],
    positions: [position],
  });
}

/** With no click to go by, the server credits the visitor's last search that showed the product. */
export function reportAddToCart({ id, spuId }: Sku, quantity: number): void {
  sendEvent({
    eventType: 'conversion',
    eventSubtype: 'addToCart',
    eventName: 'Added To Cart',
    queryID: queryIdFor(spuId),
    objectIDs: [String(id)],
    objectData: [{ quantity }],
  });
}
