/** What shoppers did, in the format of Algolia's Insights API. */
import { z } from 'zod';
import { integer, list, number, optional, text } from '../http/lenient';
import { MAX_PRICE, toCents } from '../http/money';
import { oneOf } from './one-of';

export const MAX_EVENTS_PER_REQUEST = 1000;
/** Algolia takes 20. InstantSearch keeps to that, but a checkout may report a whole order in one event. */
const MAX_OBJECTS_PER_EVENT = 200;
export const MAX_USER_TOKEN_LENGTH = 200;

export const QueryId = text(100).describe('The id of the search that showed the goods');
export const UserToken = text(MAX_USER_TOKEN_LENGTH).describe(
  "The visitor's id, which searches send as `userTempId` or `userToken`",
);

const amount = number(0, MAX_PRICE).transform((value) => Math.round(toCents(value)));

const ObjectData = z.object({
  queryID: optional(QueryId),
  price: optional(amount).describe('What was paid for one unit'),
  quantity: optional(number(0, 1e6)),
});

export const InsightsEvent = z
  .object({
    // InstantSearch reports its own use as events of the last type.
    eventType: oneOf(['click', 'conversion', 'view', 'instantsearch']).describe(
      'Only clicks and conversions are used',
    ),
    eventSubtype: optional(oneOf(['addToCart', 'purchase'])),
    userToken: optional(UserToken),
    timestamp: optional(integer(0, Number.MAX_SAFE_INTEGER)).describe('In milliseconds. The default is now'),
    queryID: optional(QueryId).describe("The default is the visitor's last search that showed the goods"),
    objectIDs: optional(list(text(128), MAX_OBJECTS_PER_EVENT)).describe('SKU ids'),
    positions: optional(list(integer(1), MAX_OBJECTS_PER_EVENT)).describe(
      'Ignored, since the shop knows where it showed the goods',
    ),
    objectData: optional(list(ObjectData, MAX_OBJECTS_PER_EVENT)).describe('One for each of objectIDs'),
    value: optional(amount).describe("A purchase's total, used if its goods have no prices"),
  })
  .meta({ id: 'InsightsEvent' });
export type InsightsEvent = z.infer<typeof InsightsEvent>;

export const InsightsEvents = z.object({ events: list(InsightsEvent, MAX_EVENTS_PER_REQUEST) });
export type InsightsEvents = z.infer<typeof InsightsEvents>;

export const EventsAccepted = z.object({ status: z.literal(200), message: z.literal('OK') });
export type EventsAccepted = z.infer<typeof EventsAccepted>;
