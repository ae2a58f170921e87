import { z } from 'zod';
import { MAX_BATCH_SKUS } from './snapshot';

/** Plain SQL may have stored an id that the API cannot carry. It is dropped, so that the event's other ids are handled. */
const Ids = z
  .array(z.union([z.number(), z.string().regex(/^-?\d+$/), z.null()]))
  .max(MAX_BATCH_SKUS)
  .transform((ids) => ids.map(Number).filter((id) => Number.isSafeInteger(id) && id > 0));

/** A brand, a category, an attribute or a value that was merged or renamed away, and what has taken its place. */
export const Replacement = z.union([
  z.object({
    field: z.enum(['tmId', 'attrId', 'category1Id', 'category2Id', 'category3Id']),
    from: z.int(),
    into: z.int(),
  }),
  z.object({
    field: z.literal('attrValue'),
    attrId: z.int(),
    attrName: z.string(),
    from: z.string(),
    into: z.string(),
  }),
]);
export type Replacement = z.infer<typeof Replacement>;

/**
 * The event for any catalogue change. It carries ids and no content, so duplicates and reordering are harmless. Only
 * `replacements` depend on their order, when one replaces the result of another.
 */
export const CatalogueChanged = z.object({
  skuIds: Ids,
  /** Unchanged SKUs of the same products, old and new: their item pages show the changed ones as variants. */
  siblingIds: Ids,
  /**
   * Set when changes were missed or their ids are unknown. The list service then audits its index, and the item
   * service invalidates every cached page.
   */
  everything: z.boolean().optional(),
  /** The list service makes its rules, collections and facet settings follow these. They come on the edit lane. */
  replacements: z.array(Replacement).optional(),
  /** The item service publishes a probe to its own queues, to check that events are being delivered. */
  probe: z.uuid().optional(),
});
export type CatalogueChanged = z.infer<typeof CatalogueChanged>;

/** The routing key of an event. Single edits have their own queues, so that a price never waits behind an import. */
export type Lane = 'edit' | 'bulk';

const CanalRows = z.array(z.record(z.string(), z.unknown())).nullish();

/** Canal's flat message. Every value in its rows is text or null. */
export const CanalMessage = z.object({
  database: z.string().nullish(),
  table: z.string().nullish(),
  type: z.string().nullish(),
  isDdl: z.boolean(),
  sql: z.string().nullish(),
  data: CanalRows,
  old: CanalRows,
});
export type CanalMessage = z.infer<typeof CanalMessage>;
