/** Flash sales, as staff create them and as shoppers see them. */
import { z } from 'zod';
import { flag, id, integer, number, optional, price } from '../http/lenient';
import { dateTime, instant } from '../http/period';

const MAX_SALE_STOCK = 1_000_000;

export const NewSale = z.object({
  skuId: id,
  price,
  stock: integer(1, MAX_SALE_STOCK),
  startTime: instant,
  endTime: instant,
  captcha: optional(flag).describe('Defaults to true'),
  payMinutes: optional(number(0.01, 10_080)).describe('Defaults to 15'),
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
  remaining: z.int().describe('Units that no live order holds. Queued orders are not counted yet'),
  startTime: dateTime,
  endTime: dateTime,
  captcha: z.boolean(),
  payMinutes: z.number(),
  stopped: z.boolean(),
  withdrawn: z.boolean().describe('Its SKU is off the shelf, so nothing can be bought until it is back'),
});
export type Sale = z.infer<typeof Sale>;

export const SaleWithOrderCounts = Sale.extend({
  orders: z.int().describe('The number of live orders, which are those that are placed or paid'),
  paid: z.int(),
});
export type SaleWithOrderCounts = z.infer<typeof SaleWithOrderCounts>;
