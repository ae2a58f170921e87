/** Price schedules, and the prices that they put in force. */
import { z } from 'zod';
import { issue } from '../http/issues';
import { id, integer, list, optional, price, text } from '../http/lenient';
import { dateTime, instant } from '../http/period';
import { pageOf } from './catalogue-admin';
import { LIMITS, MAX_BULK_SKUS } from './sku-input';
import { MAX_BATCH_SKUS } from './snapshot';

export const ScheduleItemInput = z
  .object({
    id: optional(id),
    skuCode: optional(text(LIMITS.code)),
    price: price.refine((cents) => cents > 0, issue('schedule.zeroPrice', {})),
  })
  .refine(
    (item) => (item.id === undefined) !== (item.skuCode === undefined),
    'must have either id or skuCode',
  );
export type ScheduleItemInput = z.infer<typeof ScheduleItemInput>;

const items = list(ScheduleItemInput, MAX_BULK_SKUS);

export const NewPriceSchedule = z.object({
  name: text(LIMITS.name),
  startTime: optional(instant).describe('Absent: from now'),
  endTime: instant.describe('The first moment at which its prices no longer apply'),
  items: items.refine((given) => given.length > 0, issue('schedule.noItems', {})),
});
export type NewPriceSchedule = z.infer<typeof NewPriceSchedule>;

/** An absent field stays as it is. */
export const PriceScheduleUpdate = z.object({
  name: optional(text(LIMITS.name)),
  startTime: optional(instant),
  endTime: optional(instant),
  items: optional(items).describe('Replaces all of its prices'),
  setItems: optional(items).describe('Adds or changes these prices, and leaves the others'),
  removeIds: optional(list(id, MAX_BULK_SKUS)).describe('Takes these SKUs out'),
});
export type PriceScheduleUpdate = z.infer<typeof PriceScheduleUpdate>;

export const PriceScheduleState = z.enum(
  ['upcoming', 'running', 'ended'],
  'must be upcoming, running or ended',
);
export type PriceScheduleState = z.infer<typeof PriceScheduleState>;

export const PriceSchedule = z.object({
  id: z.int(),
  name: z.string(),
  startTime: dateTime.nullable().describe('Null for an imported offer that has only an end'),
  endTime: dateTime.nullable().describe('Null for an imported offer that has only a start'),
  state: PriceScheduleState,
  itemCount: z.int(),
  imported: z
    .boolean()
    .describe(
      "Whether an import made it from another platform's dated offers. If so, the next import of its SKUs replaces any change to it",
    ),
});
export type PriceSchedule = z.infer<typeof PriceSchedule>;

export const PriceSchedulePage = pageOf(PriceSchedule);

export const PageQuery = z.object({
  page: optional(integer(1)),
  limit: optional(integer(1, MAX_BATCH_SKUS)),
});
export type PageQuery = z.infer<typeof PageQuery>;

export const PriceScheduleFilter = PageQuery.extend({
  limit: optional(integer(1, 100)),
  state: optional(PriceScheduleState),
  skuId: optional(id).describe('Only the schedules that have a price for this SKU'),
});
export type PriceScheduleFilter = z.infer<typeof PriceScheduleFilter>;

export const ScheduleItem = z.object({
  id: z.int().describe("The SKU's id"),
  price: z.number(),
  skuCode: z.string().nullable(),
  skuName: z.string().nullable().describe('Null if plain SQL has deleted the SKU'),
  regularPrice: z.number().nullable(),
  listPrice: z.number().nullable(),
});
export type ScheduleItem = z.infer<typeof ScheduleItem>;

export const PriceScheduleDetails = PriceSchedule.extend({ items: pageOf(ScheduleItem) });
export type PriceScheduleDetails = z.infer<typeof PriceScheduleDetails>;

export const PricePreviewRequest = z.object({
  skuIds: list(id, MAX_BATCH_SKUS),
  time: optional(instant).describe('Absent: now'),
});
export type PricePreviewRequest = z.infer<typeof PricePreviewRequest>;

/** What shoppers would see at that time, if the regular prices and the schedules stay as they are. */
export const PricePreview = z.object({
  id: z.int(),
  price: z.number(),
  listPrice: z.number().nullable(),
  priceEndTime: dateTime.nullable(),
  regularPrice: z.number().describe('The stored price, which no schedule changes'),
});
export type PricePreview = z.infer<typeof PricePreview>;
