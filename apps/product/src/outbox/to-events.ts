import { MAX_BATCH_SKUS, type CatalogueChanged, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { HAS_SAFE_ID } from '../ids/safe-ids';

/** As few events as will carry the changed SKUs, and the other SKUs of the changed SPUs. */
export async function eventsFor(
  sql: Sql,
  skuIds: readonly SkuId[],
  spuIds: readonly number[],
): Promise<CatalogueChanged[]> {
  const family = await sql.rowsIn<{ id: SkuId }>(
    `SELECT id FROM sku_info WHERE spu_id IN (?) AND ${HAS_SAFE_ID}`,
    spuIds,
  );
  const changed = new Set(skuIds);
  const siblingIds = family.map(({ id }) => id).filter((id) => !changed.has(id));

  const events: CatalogueChanged[] = [];
  for (let from = 0; from < Math.max(skuIds.length, siblingIds.length); from += MAX_BATCH_SKUS) {
    const to = from + MAX_BATCH_SKUS;
    events.push({ skuIds: skuIds.slice(from, to), siblingIds: siblingIds.slice(from, to) });
  }
  return events;
}
