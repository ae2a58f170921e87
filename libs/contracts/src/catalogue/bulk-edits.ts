/** One change to many SKUs, which is previewed and then applied in the background. */
import type { WordedProblem } from '@huojia/messages';
import { z } from 'zod';
import { issue } from '../http/issues';
import { clearable, flag, id, integer, list, number, optional, price } from '../http/lenient';
import { dateTime } from '../http/period';
import { ErrorDetail } from '../http/result';
import { SkuConditions } from './sku-list';
import { Tags } from './tags';

const MAX_IDS = 10_000;
const MAX_INT = 2_147_483_647;

const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value !== undefined);

export const BulkChange = z
  .object({
    price: optional(price).describe('A price of 0 takes a SKU off sale until it is given another'),
    pricePercent: optional(number(-99.99, 1000)).describe(
      '-10 takes a tenth off each regular price. It is rounded to a cent, and never to 0',
    ),
    stock: clearable(integer(0)).describe('What can be sold outside flash sales. "" stops tracking it'),
    stockDelta: optional(integer(-MAX_INT)).describe('Taking units away stops at 0'),
    isSale: optional(flag),
    category3Id: optional(id),
    tmId: clearable(id).describe('"" removes the brand'),
    addTags: optional(Tags),
    removeTags: optional(Tags),
  })
  .refine((change) => Object.values(change).filter(isGiven).length === 1, issue('bulkEdit.notOneChange', {}))
  .describe('Exactly one of its fields');
export type BulkChange = z.infer<typeof BulkChange>;

export const NewBulkEdit = z
  .object({
    ids: optional(list(id, MAX_IDS)).describe('SKUs that do not exist are left out'),
    filter: optional(SkuConditions).describe(
      'In place of ids: all that the list of SKUs finds, up to 100,000',
    ),
    change: BulkChange,
  })
  .refine(({ ids, filter }) => isGiven(ids) !== isGiven(filter), issue('bulkEdit.noGoods', {}));
export type NewBulkEdit = z.infer<typeof NewBulkEdit>;

export const BulkEditStart = z.object({
  confirm: optional(flag).describe('Required if the edit has large price changes or withdrawals'),
});
export type BulkEditStart = z.infer<typeof BulkEditStart>;

export const BulkField = z.enum(['price', 'stock', 'shelf', 'category', 'brand', 'tags']);
export type BulkField = z.infer<typeof BulkField>;

/** The counts are of SKUs. */
export const BulkEdit = z.object({
  id: z.int(),
  state: z.enum(['preview', 'running', 'done', 'stopped']),
  field: BulkField,
  pricePercent: z.number().nullable().describe('Null unless prices change by a percentage'),
  unchanged: z.int().describe('They had the new value at the preview, and are not among its items'),
  pending: z.int(),
  updated: z.int(),
  skipped: z.int(),
  largePriceChanges: z.int().describe('Their price more than doubles, or falls below half'),
  withdrawals: z.int().describe('They go off sale'),
  actor: z.string().nullable().describe('Who started it, named as in the history'),
  startTime: dateTime.nullable(),
});
export type BulkEdit = z.infer<typeof BulkEdit>;

export const BulkValue = z
  .union([z.number(), z.enum(['onSale', 'offSale', 'awaitsPrice']), z.array(z.string())])
  .nullable();
export type BulkValue = z.infer<typeof BulkValue>;

export const BulkEditItem = z.object({
  skuId: z.int(),
  skuName: z.string().nullable().describe('Null once the SKU is deleted'),
  skuCode: z.string().nullable(),
  from: BulkValue.describe('A price, a stock, a shelf state, the id of a category or a brand, or tags'),
  to: BulkValue,
  outcome: z.enum(['pending', 'updated', 'skipped']),
  warning: z.enum(['largePriceChange', 'withdrawal']).nullable(),
  error: (ErrorDetail as z.ZodType<WordedProblem>).nullable().describe('Why it is skipped'),
});
export type BulkEditItem = z.infer<typeof BulkEditItem>;

export const BulkEditItemQuery = z.object({
  only: optional(z.enum(['warned', 'skipped'])),
  page: optional(integer(1)),
  limit: optional(integer(1, 1000)).describe('Defaults to 100'),
});
export type BulkEditItemQuery = z.infer<typeof BulkEditItemQuery>;
