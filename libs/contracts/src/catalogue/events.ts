import { z } from 'zod';
import { MAX_BATCH_SKUS } from '../search/goods';

/** Plain SQL may have stored an id that nothing can be asked about. It is left out, so that the others get through. */
const Ids = z
  .array(z.union([z.number(), z.string().regex(/^-?\d+$/), z.null()]))
  .max(MAX_BATCH_SKUS)
  .transform((ids) => ids.map(Number).filter((id) => Number.isSafeInteger(id) && id > 0));

/** Carries ids and no content, so that duplicates and reordering are harmless. */
export const CatalogueChanged = z.object({
  skuIds: Ids,
  /** Unchanged SKUs of the same products, old and new: their item pages show the changed ones as variants. */
  siblingIds: Ids,
  /** Changes were missed, or cannot be named: list audits, and item drops every page. */
  everything: z.boolean().optional(),
  /** From item to its own queues, to see that changes get through. */
  probe: z.uuid().optional(),
});
export type CatalogueChanged = z.infer<typeof CatalogueChanged>;

/** Single edits have their own queues, so that a price never waits behind an import. */
export type Lane = 'edit' | 'bulk';

const CanalRows = z.array(z.record(z.string(), z.unknown())).nullish();

/** Canal's flat message. Every value in its rows is text or null. */
export const CanalMessage = z.object({
  database: z.string().nullish(),
  table: z.string().nullish(),
  isDdl: z.boolean(),
  sql: z.string().nullish(),
  data: CanalRows,
  old: CanalRows,
});
export type CanalMessage = z.infer<typeof CanalMessage>;
