import { z } from 'zod';
import { MAX_BATCH_SKUS } from './goods';

const Ids = z.array(z.int().positive()).max(MAX_BATCH_SKUS);

/** Carries ids and no content, so that duplicates and reordering are harmless. */
export const CatalogueChanged = z.object({
  skuIds: Ids,
  /** Unchanged SKUs of the same products, old and new: their item pages show the changed ones as variants. */
  siblingIds: Ids,
});
export type CatalogueChanged = z.infer<typeof CatalogueChanged>;

/** Single edits have their own queues, so that a price never waits behind an import. */
export type Lane = 'edit' | 'bulk';
