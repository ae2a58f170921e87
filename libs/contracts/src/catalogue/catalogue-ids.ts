import { z } from 'zod';
import { id, list } from '../http/lenient';
import { MAX_BATCH_SKUS } from './snapshot';

const ids = list(id, MAX_BATCH_SKUS).default([]);

/** Ids by their kind. list sends those that a rule names, and product returns the ones that it does not have. */
export const CatalogueIds = z.object({
  skuId: ids,
  spuId: ids,
  tmId: ids,
  attrId: ids,
  category1Id: ids,
  category2Id: ids,
  category3Id: ids,
});
export type CatalogueIds = z.infer<typeof CatalogueIds>;
