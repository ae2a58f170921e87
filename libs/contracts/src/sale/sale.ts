/** Flash sales and their orders. */
import { z } from 'zod';
import { flag, id, integer, number, optional, price, text } from '../http/lenient';

export const MAX_SALE_STOCK = 1_000_000;

const AN_INSTANT =
  'must be a time with its offset, such as 2027-01-01T10:00:00+08:00, or milliseconds since 1970';

/** A time with no offset means another moment in each time zone, so it is refused. */
const instant = z
  .union(
    [z.iso.datetime({ offset: true }).transform(Date.parse), integer(0, Number.MAX_SAFE_INTEGER)],
    AN_INSTANT,
  )
  .refine((time) => time > Date.UTC(2000, 0) && time < Date.UTC(2100, 0), AN_INSTANT);

export const NewSale = z.object({
  skuId: id,
  price,
  stock: integer(1, MAX_SALE_STOCK),
  startTime: instant,
  endTime: instant,
  captcha: optional(flag).describe('True unless given'),
  payMinutes: optional(number(0.01, 10_080)).describe('15 unless given'),
});
export type NewSale = z.infer<typeof NewSale>;

export const SaleUpdate = NewSale.extend({
  skuId: optional(id),
  price: optional(price),
  stock: optional(NewSale.shape.stock),
  startTime: optional(instant),
  endTime: optional(instant),
});
export type SaleUpdate = z.infer<typeof SaleUpdate>;

export const Sale = z.object({
  id: z.int(),
  skuId: z.int(),
  skuName: z.string(),
  image: z.string().nullable(),
  usualPrice: z.number().describe("The SKU's price now, or when the sale ended"),
  price: z.number(),
  stock: z.int(),
  remaining: z.int().describe('Units that no live order holds. Attempts on their way are not counted yet'),
  startTime: z.string(),
  endTime: z.string(),
  captcha: z.boolean(),
  payMinutes: z.number(),
  stopped: z.boolean(),
  withdrawn: z.boolean().describe('Its SKU is off the shelf, so nothing can be bought until it is back'),
});
export type Sale = z.infer<typeof Sale>;

export const WatchedSale = Sale.extend({
  orders: z.int().describe('Live ones: placed or paid'),
  paid: z.int(),
});
export type WatchedSale = z.infer<typeof WatchedSale>;

export const ORDER_STATES = ['queued', 'placed', 'paid', 'cancelled', 'failed'] as const;
export type OrderState = (typeof ORDER_STATES)[number];

export const SaleOrder = z.object({
  orderId: z.string(),
  saleId: z.int(),
  state: z.enum(ORDER_STATES),
  price: z.number().optional(),
  payBy: z.string().optional().describe('While it is placed'),
});
export type SaleOrder = z.infer<typeof SaleOrder>;

export const OwnOrder = SaleOrder.extend({
  ...Sale.pick({ skuId: true, skuName: true, image: true }).shape,
  createTime: z.string().optional().describe('Once it is no longer queued'),
});
export type OwnOrder = z.infer<typeof OwnOrder>;

export const OwnOrdersQuery = z.object({
  saleId: optional(id).describe("Only that sale's, including one that is still queued"),
  before: optional(text(80)).describe("The last order's id, for the next page"),
});
export type OwnOrdersQuery = z.infer<typeof OwnOrdersQuery>;

export const StaffOrder = SaleOrder.extend({ shopperId: z.string(), createTime: z.string() });
export type StaffOrder = z.infer<typeof StaffOrder>;

export const Captcha = z.object({ captchaId: z.string(), image: z.string().describe('A data: URL') });
export type Captcha = z.infer<typeof Captcha>;

export const CaptchaAnswer = z.object({ captchaId: optional(text(100)), answer: optional(text(100)) });
export type CaptchaAnswer = z.infer<typeof CaptchaAnswer>;

/** Attempts that the gate accepted, on their way to MySQL. */
export const OrderIntents = z.object({
  saleId: z.int(),
  intents: z.array(
    z.object({ orderId: z.string(), shopperId: z.string(), epoch: z.int(), acceptedAt: z.int() }),
  ),
});
export type OrderIntents = z.infer<typeof OrderIntents>;

export const BlockedAddress = z.object({
  id: z.int(),
  address: z.string(),
  note: z.string().nullable(),
  createdBy: z.string(),
  createTime: z.string(),
});
export type BlockedAddress = z.infer<typeof BlockedAddress>;

export const NewBlockedAddress = z.object({
  address: text(50).pipe(
    z.union(
      [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6().regex(/\/\d+$/)],
      'must be an IP address, or a range such as 203.0.113.0/24',
    ),
  ),
  note: optional(text(200)),
});
export type NewBlockedAddress = z.infer<typeof NewBlockedAddress>;

const Units = z.int().nonnegative();

/** The units of a SKU that product holds for a sale. */
export const Allotment = z.object({
  saleId: z.int().positive(),
  skuId: z.int().positive(),
  units: Units.describe("The sale's share: what it has sold, and what it may still sell"),
  taken: Units.describe(
    "How many of them count against the SKU's stock: all but those from before the upgrade",
  ),
  sold: Units.describe("Paid orders that have been added to the SKU's saleCount"),
  version: z.int(),
});
export type Allotment = z.infer<typeof Allotment>;

/** Raises an allotment to at least `units`. */
export const AllotmentRequest = Allotment.pick({ saleId: true, skuId: true, units: true }).extend({
  setAside: Units.describe(
    'Units that the sale had before product knew of it. They are not taken from stock',
  ),
});
export type AllotmentRequest = z.infer<typeof AllotmentRequest>;

/** Gives an existing sale an allotment that changes no stock. */
export const AllotmentAdoption = AllotmentRequest.omit({ setAside: true });
export type AllotmentAdoption = z.infer<typeof AllotmentAdoption>;

/** Lowers an allotment to at most `units`, and raises its sold count, if it is still at `version`. */
export const AllotmentSettlement = Allotment.omit({ taken: true }).extend({
  isFinal: z.boolean().describe('Nothing more can change, so the SKU may be deleted'),
});
export type AllotmentSettlement = z.infer<typeof AllotmentSettlement>;

/** Raises an allotment's sold count to at least `sold`. */
export const AllotmentSales = Allotment.pick({ saleId: true, skuId: true, sold: true });
export type AllotmentSales = z.infer<typeof AllotmentSales>;

/** What a sale shows of its SKU. */
export const SaleGoods = z.object({
  id: z.int(),
  skuName: z.string(),
  image: z.string().nullable(),
  price: z.int().describe('In cents'),
  isSale: z.literal([0, 1]),
});
export type SaleGoods = z.infer<typeof SaleGoods>;

export const AllotmentOutcome = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.literal('reserved'), sku: SaleGoods }),
  z.object({ outcome: z.literal(['no-such-sku', 'off-sale']) }),
  z.object({ outcome: z.literal('short'), available: Units }),
]);
export type AllotmentOutcome = z.infer<typeof AllotmentOutcome>;
