import { MAX_BATCH_SKUS, type CatalogueChanged, type ChangedGoods, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { eventsFor } from '../outbox/to-events';
import { PARENT_KINDS, type Dirty, type ParentKind } from './dirty';

export type Scope = 'goods' | 'brand' | 'category3' | 'value';

export interface Sweep {
  id: number;
  scope: Scope;
  /** JSON: ids of SKUs and SPUs for `goods`, and else the parent's id. */
  subject: string;
  afterId: number;
}

/** Each parent as those beneath it whose SKUs an index lists in order. */
const SWEPT_AS: Record<ParentKind, { scope: Scope; through?: string }> = {
  brand: { scope: 'brand' },
  category3: { scope: 'category3' },
  category2: { scope: 'category3', through: 'SELECT id FROM base_category3 WHERE category2_id IN (?)' },
  category1: { scope: 'category3', through: 'SELECT id FROM base_category_view WHERE category1_id IN (?)' },
  value: { scope: 'value' },
  attribute: { scope: 'value', through: 'SELECT id FROM base_attr_value WHERE attr_id IN (?)' },
};

const NEXT_PAGE: Record<Exclude<Scope, 'goods'>, string> = {
  brand: 'SELECT k.id, k.id AS skuId FROM sku_info k WHERE k.tm_id = ?',
  category3: 'SELECT k.id, k.id AS skuId FROM sku_info k WHERE k.category3_id = ?',
  // Through the value's own row, since the index starts with the attribute.
  value: `SELECT k.id, k.sku_id AS skuId FROM base_attr_value v
    JOIN sku_attr_value k ON k.attr_id = v.attr_id AND k.value_id = v.id WHERE v.id = ?`,
};

export async function parentSweeps(sql: Sql, dirty: Dirty): Promise<{ scope: Scope; subject: number }[]> {
  const sweeps = [];
  for (const kind of PARENT_KINDS) {
    const { scope, through } = SWEPT_AS[kind];
    const rows = through ? await sql.rowsIn<{ id: number }>(through, dirty.ids(kind)) : undefined;
    for (const subject of rows?.map(({ id }) => id) ?? dirty.ids(kind)) sweeps.push({ scope, subject });
  }
  return sweeps;
}

/** No `afterId` means that this page is the last. */
export async function nextPageOf(
  sql: Sql,
  { scope, subject, afterId }: Sweep,
): Promise<{ events: CatalogueChanged[]; afterId?: number }> {
  if (scope === 'goods') {
    const { skuIds, spuIds } = JSON.parse(subject) as ChangedGoods;
    return { events: await eventsFor(sql, skuIds, spuIds) };
  }
  const rows = await sql.rows<{ id: number; skuId: SkuId }>(
    `${NEXT_PAGE[scope]} AND k.id > ? ORDER BY k.id LIMIT ?`,
    [Number(subject), afterId, MAX_BATCH_SKUS],
  );
  const skuIds = rows.map(({ skuId }) => skuId);
  return { events: await eventsFor(sql, skuIds, []), afterId: rows[MAX_BATCH_SKUS - 1]?.id };
}
