import { MAX_BATCH_SKUS, type CatalogueChanged, type SkuId } from '@huojia/model';

/** As few events as will carry the ids. */
export function toEvents(skuIds: readonly SkuId[], siblingIds: readonly SkuId[]): CatalogueChanged[] {
  const events: CatalogueChanged[] = [];
  for (let from = 0; from < Math.max(skuIds.length, siblingIds.length); from += MAX_BATCH_SKUS) {
    const to = from + MAX_BATCH_SKUS;
    events.push({ skuIds: skuIds.slice(from, to), siblingIds: siblingIds.slice(from, to) });
  }
  return events;
}
