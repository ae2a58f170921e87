import { z } from 'zod';
import { MAX_BATCH_SKUS } from '../catalogue/snapshot';
import { id, integer, list, optional, text } from '../http/lenient';

export const MAX_VISITOR_ID_LENGTH = 64;

/** Identifies who viewed or searched. Neither part is ever stored. */
export const Visitor = z.object({
  client: z.string().max(MAX_VISITOR_ID_LENGTH).describe('The IPv4 address or the IPv6 prefix'),
  id: z
    .string()
    .max(MAX_VISITOR_ID_LENGTH)
    .describe('An id that the visitor chose, or else the same as client'),
});
export type Visitor = z.infer<typeof Visitor>;

const View = z.object({
  skuId: id,
  count: integer(1),
  visitor: optional(Visitor).describe('With one, the view counts only within the daily limits'),
});

export const ViewBatch = z.object({
  batchId: text(64).describe('A batch that is sent again under the same id counts once'),
  views: list(View, MAX_BATCH_SKUS),
});
export type ViewBatch = z.infer<typeof ViewBatch>;
