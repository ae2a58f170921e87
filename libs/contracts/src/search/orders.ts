/** The orders that a shop's checkout reports, and what list asks of product for them. */
import type { WordedProblem } from '@huojia/messages';
import { sumBy } from 'es-toolkit';
import { z } from 'zod';
import { LIMITS } from '../catalogue/sku-input';
import { issue } from '../http/issues';
import { flag, id, integer, list, number, optional, text } from '../http/lenient';
import { MAX_PRICE, toCents } from '../http/money';
import { instant } from '../http/period';
import { ErrorDetail } from '../http/result';
import { QueryId, UserToken } from './events';

export const MAX_ORDERS_PER_REQUEST = 1000;
export const MAX_ITEMS_PER_ORDER = 5000;
export const MAX_ORDER_ITEMS_PER_REQUEST = 100_000;
export const MAX_SKIPPED_ITEMS_LISTED = 1000;
/** The body limit of the routes that take orders. The gateway has the same one. */
export const ORDERS_BODY_MEGABYTES = 16;
const MAX_QUANTITY = 1_000_000;
/** This allows for a clock that is wrong, or set to another time zone. */
const MAX_HOURS_AHEAD = 24;
const HOUR_MS = 3_600_000;

/** JSON has rounded a number that is this long, so two orders' ids could arrive as the same one. */
const OrderId = z.preprocess((value, context) => {
  if (typeof value === 'number' && !Number.isSafeInteger(value))
    context.addIssue(issue('reportedOrder.inexactId', {}));
  return value;
}, text(100));

const alreadyCounted = optional(flag).describe(
  'true leaves `saleCount` alone: for history that an imported count includes, and for flash-sale orders',
);

export const ReportedItem = z
  .object({
    id: optional(id).describe('An item needs the id or the code of its SKU. If it has both, they must agree'),
    skuCode: optional(text(LIMITS.code)),
    quantity: optional(integer(1, MAX_QUANTITY)).describe('The default is 1'),
    // A discount that is spread over several units leaves fractions of a cent.
    price: optional(number(0, MAX_PRICE).transform((amount) => Math.round(toCents(amount)))).describe(
      "What was paid for one unit. The default is the SKU's current price",
    ),
    queryId: optional(QueryId).describe("The search that led to this item. The default is the order's"),
    alreadyCounted,
  })
  .refine((item) => item.id !== undefined || item.skuCode !== undefined, {
    path: ['skuCode'],
    error: issue('reportedOrder.noSku', {}),
  });
export type ReportedItem = z.infer<typeof ReportedItem>;

export const ReportedOrder = z.object({
  orderId: OrderId.describe("The shop's own id. An order whose id has been reported before changes nothing"),
  time: optional(
    instant.refine(
      (time) => time <= Date.now() + MAX_HOURS_AHEAD * HOUR_MS,
      issue('reportedOrder.futureTime', { hours: MAX_HOURS_AHEAD }),
    ),
  ).describe('The default is now'),
  queryId: optional(QueryId).describe('The search that led to the order'),
  userToken: optional(UserToken).describe(
    "The buyer's id in searches. It credits an item with no `queryId` to their last search that showed it",
  ),
  alreadyCounted,
  items: list(ReportedItem, MAX_ITEMS_PER_ORDER).refine(
    (items) => items.length > 0,
    issue('input.required', {}),
  ),
});
export type ReportedOrder = z.infer<typeof ReportedOrder>;

function countItems(order: unknown): number {
  const items = (order as { items?: unknown } | null | undefined)?.items;
  return Array.isArray(items) ? items.length : 1;
}

export const ReportedOrders = z.object({
  // The items are counted before they are validated, which for too many would hold up searches.
  orders: z.preprocess(
    (value, context) => {
      if (sumBy([value].flat(), countItems) <= MAX_ORDER_ITEMS_PER_REQUEST) return value;
      context.addIssue(issue('reportedOrder.tooManyItems', { max: MAX_ORDER_ITEMS_PER_REQUEST }));
      return [];
    },
    list(ReportedOrder, MAX_ORDERS_PER_REQUEST),
  ),
});
export type ReportedOrders = z.infer<typeof ReportedOrders>;

export const SkippedItem = z.object({
  orderId: z.string(),
  index: z.int().describe("The item's position in its order, from 0"),
  id: z.int().nullable().describe('As it was sent'),
  skuCode: z.string().nullable().describe('As it was sent'),
  error: ErrorDetail as z.ZodType<WordedProblem>,
});
export type SkippedItem = z.infer<typeof SkippedItem>;

export const OrdersOutcome = z.object({
  stored: z.int().describe('The orders that are new'),
  duplicates: z.int().describe('The orders whose id had been reported, in this request or before'),
  notStored: z.array(z.string()).describe('The ids of the orders with no known SKU. They may be sent again'),
  skippedCount: z.int().describe('The items that name no SKU of the catalogue, or several'),
  skipped: z.array(SkippedItem).describe('The first 1,000 of those items'),
});
export type OrdersOutcome = z.infer<typeof OrdersOutcome>;

export const OrderedSkuKeys = z.object({
  ids: z.array(z.int()).max(MAX_ORDER_ITEMS_PER_REQUEST),
  skuCodes: z.array(z.string()).max(MAX_ORDER_ITEMS_PER_REQUEST),
});
export type OrderedSkuKeys = z.infer<typeof OrderedSkuKeys>;

export const OrderedSku = z.object({
  id: z.int(),
  spuId: z.int(),
  skuCode: z.string().nullable(),
  price: z.int().describe('The price in force, in cents'),
});
export type OrderedSku = z.infer<typeof OrderedSku>;

export const OrderSales = z.object({
  orderId: text(100),
  items: z
    .array(z.object({ skuId: z.int(), quantity: z.int().min(1).max(MAX_QUANTITY) }))
    .max(MAX_ITEMS_PER_ORDER)
    .describe('Only those that `saleCount` does not include yet'),
});
export type OrderSales = z.infer<typeof OrderSales>;

export const OrderSalesBatch = z.object({ orders: z.array(OrderSales).max(MAX_ORDERS_PER_REQUEST) });
export type OrderSalesBatch = z.infer<typeof OrderSalesBatch>;
