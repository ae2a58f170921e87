/** Buying in a flash sale, and the orders that result. */
import { z } from 'zod';
import { id, optional, text } from '../http/lenient';
import { dateTime } from '../http/period';
import { Sale } from './sale';

const ORDER_STATES = ['queued', 'placed', 'paid', 'cancelled', 'failed'] as const;
export type OrderState = (typeof ORDER_STATES)[number];

export const SaleOrder = z.object({
  orderId: z.string(),
  saleId: z.int(),
  state: z.enum(ORDER_STATES),
  price: z.number().optional(),
  payBy: dateTime.optional().describe('The payment deadline. Present while the order is placed'),
  payUrl: z
    .string()
    .optional()
    .describe(
      "The shop's payment page. Present for the shopper while the order is placed, if PAYMENT_URL is set",
    ),
});
export type SaleOrder = z.infer<typeof SaleOrder>;

/** An order in the shopper's own list, with the goods that it is for. */
export const OwnOrder = SaleOrder.extend({
  ...Sale.pick({ skuId: true, skuName: true, image: true }).shape,
  createTime: dateTime.optional().describe('Present once the order is no longer queued'),
});
export type OwnOrder = z.infer<typeof OwnOrder>;

export const OwnOrdersQuery = z.object({
  saleId: optional(id).describe("Lists only that sale's orders, including one that is still queued"),
  before: optional(text(80)).describe("The last order's id, for the next page"),
});
export type OwnOrdersQuery = z.infer<typeof OwnOrdersQuery>;

/** An order as staff see it. */
export const StaffOrder = SaleOrder.extend({
  shopperId: z.string(),
  address: z
    .string()
    .nullable()
    .describe('The IP address that the order came from. Null if it was not recorded'),
  createTime: dateTime,
});
export type StaffOrder = z.infer<typeof StaffOrder>;

export const Captcha = z.object({ captchaId: z.string(), image: z.string().describe('A data: URL') });
export type Captcha = z.infer<typeof Captcha>;

export const CaptchaAnswer = z.object({ captchaId: optional(text(100)), answer: optional(text(100)) });
export type CaptchaAnswer = z.infer<typeof CaptchaAnswer>;

/** An attempt to buy for which Redis has reserved a unit. It becomes an order when MySQL accepts it. */
export const Reservation = z.object({
  orderId: z.string(),
  shopperId: z.string(),
  /** The generation of the sale's state in Redis. Each rebuild of that state starts a new epoch. */
  epoch: z.int(),
  acceptedAt: z.int(),
  /** The shopper's IP address. A message from an earlier release has none. */
  address: z.string().optional(),
});
export type Reservation = z.infer<typeof Reservation>;

/** The queue message that carries one sale's reservations. Stored messages call them `intents`. */
export const ReservationBatch = z.object({ saleId: z.int(), intents: z.array(Reservation) });
export type ReservationBatch = z.infer<typeof ReservationBatch>;
