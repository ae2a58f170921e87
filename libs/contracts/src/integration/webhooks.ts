/** Webhooks, their delivery log, and the order events that they carry. */
import { z } from 'zod';
import { issue } from '../http/issues';
import { flag, id, integer, list, optional, text } from '../http/lenient';
import { dateTime } from '../http/period';
import {
  DELIVERY_STATES,
  MAX_DELIVERIES_COUNTED,
  ORDER_EVENT_TYPES,
  WEBHOOK_EVENT_TYPES,
} from './webhook-constants';

export const WebhookEventType = z.enum(
  WEBHOOK_EVENT_TYPES,
  `must be one of ${WEBHOOK_EVENT_TYPES.join(', ')}`,
);
export type WebhookEventType = z.infer<typeof WebhookEventType>;

export const DeliveryState = z.enum(DELIVERY_STATES, `must be one of ${DELIVERY_STATES.join(', ')}`);
export type DeliveryState = z.infer<typeof DeliveryState>;

export const NewWebhook = z.object({
  url: text(2000).refine(
    (url) => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url),
    issue('webhook.notHttp', {}),
  ),
  events: list(WebhookEventType, 100).refine((events) => events.length > 0, issue('webhook.noEvents', {})),
});
export type NewWebhook = z.infer<typeof NewWebhook>;

export const WebhookUpdate = z.object({
  url: optional(NewWebhook.shape.url),
  events: optional(NewWebhook.shape.events),
  isEnabled: optional(flag).describe('While it is false, deliveries wait'),
});
export type WebhookUpdate = z.infer<typeof WebhookUpdate>;

export const WebhookSecret = z.object({
  id: z.int(),
  secret: z.string().describe('It starts with `whsec_`'),
});
export type WebhookSecret = z.infer<typeof WebhookSecret>;

export const Webhook = z.object({
  id: z.int(),
  url: z.string(),
  events: z.array(WebhookEventType),
  isEnabled: z.boolean(),
  isUnreachable: z.boolean().describe('Whether the last attempts found the receiver down or busy'),
  pending: z.int().describe(`Counted up to ${MAX_DELIVERIES_COUNTED}`),
  failed: z.int().describe(`Counted up to ${MAX_DELIVERIES_COUNTED}`),
  createTime: dateTime,
});
export type Webhook = z.infer<typeof Webhook>;

export const DeliveryQuery = z.object({
  state: optional(DeliveryState),
  before: optional(id).describe("The last delivery's id, for the next page"),
  limit: optional(integer(1, 200)).describe('50 by default'),
});
export type DeliveryQuery = z.infer<typeof DeliveryQuery>;

export const Delivery = z.object({
  id: z.int(),
  messageId: z.string().describe('The header `webhook-id`, which is the same in every attempt'),
  type: z.string(),
  payload: z.string().describe('The body, as it is signed'),
  state: DeliveryState,
  attempts: z.int(),
  status: z.int().nullable().describe('The HTTP status of the last attempt, if it had a response'),
  error: z.string().nullable().describe('Why the last attempt failed'),
  attemptTime: dateTime.nullable(),
  nextAttemptTime: dateTime.nullable(),
  createTime: dateTime,
});
export type Delivery = z.infer<typeof Delivery>;

export const OrderEvent = z.object({
  type: z.enum(ORDER_EVENT_TYPES),
  orderId: z.string(),
  saleId: z.int(),
  skuId: z.int(),
  shopperId: z.string(),
  price: z.number(),
  time: dateTime,
  payBy: dateTime.optional().describe('For `order.placed`'),
  reason: z.enum(['expired', 'shopper']).optional().describe('For `order.cancelled`'),
});
export type OrderEvent = z.infer<typeof OrderEvent>;

export const OrderEvents = z.object({ events: z.array(OrderEvent) });
export type OrderEvents = z.infer<typeof OrderEvents>;
