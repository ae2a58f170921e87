/** One transaction's share of a batch. It locks only the rows that it changes. */
import { fromCents, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { isEqual } from 'es-toolkit';
import { withoutHeldUnits } from '../allotments/without-held-units';
import { recordChanges } from '../history/record-changes';
import { HAS_SAFE_ID } from '../ids/safe-ids';
import type { Changed } from '../outbox/catalogue-writer';
import { offerAfter, type SkuOffer } from '../skus/shelf-state';
import { lockFreeSkus, lockFreeSpus, type StoredSku } from '../skus/sku-rows';
import { updateEach } from '../storage/bulk-statements';
import type { BatchItem } from './batch-item';

const IDS_NAMED = 3;

export type MatchedItem = BatchItem & { skuId: SkuId };

export type ItemResult = { index: number } & (
  { outcome: 'updated' | 'unchanged'; isUnpriced: boolean } | { outcome: 'refused'; reason: string }
);

interface Step {
  item: MatchedItem;
  before: StoredSku;
  after: SkuOffer;
}

/** Finds each item's SKU by its code, and locks nothing. */
export async function matchItems(
  sql: Sql,
  items: readonly BatchItem[],
): Promise<{ matched: MatchedItem[]; refused: ItemResult[] }> {
  const found = await sql.rowsIn<{ code: string; id: SkuId; count: number }>(
    `SELECT sku_code AS code, MIN(id) AS id, COUNT(*) AS count FROM sku_info
     WHERE sku_code IN (?) AND ${HAS_SAFE_ID} GROUP BY sku_code`,
    items.map(({ skuCode }) => skuCode),
  );
  // The database ignores spaces at the end of a code, and an item's code is trimmed.
  const byCode = new Map(found.map((row) => [row.code.trimEnd(), row]));
  const matched: MatchedItem[] = [];
  const refused: ItemResult[] = [];
  for (const item of items) {
    const holders = byCode.get(item.skuCode);
    if (holders?.count === 1) {
      matched.push({ ...item, skuId: holders.id });
      continue;
    }
    const reason = holders ? await describeHolders(sql, holders) : 'skuCode: no SKU has this code';
    refused.push({ index: item.index, outcome: 'refused', reason });
  }
  return { matched, refused };
}

async function describeHolders(sql: Sql, { code, count }: { code: string; count: number }): Promise<string> {
  const rows = await sql.rows<{ id: SkuId }>(
    'SELECT id FROM sku_info WHERE sku_code = ? ORDER BY id LIMIT ?',
    [code, IDS_NAMED],
  );
  const ids = rows.map(({ id }) => id).join(', ') + (count > IDS_NAMED ? '…' : '');
  return `skuCode: ${count} stored SKUs have this code (ids ${ids}). Change them by id, with updateSkuInfo`;
}

/** Applies the items whose rows are free. The others have no result. */
export async function applyFreeItems(
  sql: Sql,
  changed: Changed,
  items: readonly MatchedItem[],
): Promise<ItemResult[]> {
  const skus = await lockFreeSkus(
    sql,
    items.map(({ skuId }) => skuId),
  );
  const steps = planSteps(await withoutHeldUnits(sql, items), skus);
  const lockedSpuIds = await lockFreeSpus(
    sql,
    steps.filter(movesShelf).map(({ before }) => before.spuId),
  );
  const ready = steps.filter((step) => !movesShelf(step) || lockedSpuIds.has(step.before.spuId));
  return saveSteps(sql, changed, ready);
}

/** Its siblings' variant pickers change too, so its SPU must be locked. */
const movesShelf = ({ before, after }: Step): boolean => before.onSale !== after.onSale;

function planSteps(items: readonly MatchedItem[], skus: readonly StoredSku[]): Step[] {
  const byId = new Map(skus.map((sku) => [sku.id, sku]));
  return items.flatMap((item) => {
    const before = byId.get(item.skuId);
    return before?.skuCode?.trimEnd() === item.skuCode
      ? { item, before, after: offerAfter(before, item) }
      : [];
  });
}

function toColumns({ price, stock, onSale, awaitsPrice }: SkuOffer): Record<string, unknown> {
  return { price: fromCents(price), stock, is_sale: onSale, awaits_price: awaitsPrice };
}

const isChange = ({ before, after }: Step): boolean => !isEqual(toColumns(before), toColumns(after));

async function saveSteps(sql: Sql, changed: Changed, steps: readonly Step[]): Promise<ItemResult[]> {
  const updates = steps.filter(isChange).map(({ before, after }) => ({ id: before.id, before, after }));
  await updateEach(
    sql,
    'sku_info',
    updates.map(({ id, after }) => ({ id, columns: toColumns(after) })),
  );
  await recordChanges(sql, updates);
  for (const { before } of updates) {
    changed.skuIds.add(before.id);
    changed.spuIds.add(before.spuId);
  }
  return steps.map((step) => ({
    index: step.item.index,
    outcome: isChange(step) ? 'updated' : 'unchanged',
    isUnpriced: step.after.awaitsPrice && step.after.price === 0,
  }));
}
