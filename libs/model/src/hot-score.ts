import { z } from 'zod';
import { MAX_BATCH_SKUS } from './goods';
import { id, integer, list, text } from './lenient';

export const ViewBatch = z.object({
  batchId: text(64).describe('A batch that is sent again under the same id counts once'),
  views: list(z.object({ skuId: id, count: integer(1) }), MAX_BATCH_SKUS),
});
export type ViewBatch = z.infer<typeof ViewBatch>;
