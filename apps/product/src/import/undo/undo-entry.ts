import type { LeftAlone, SkuId, UndoOutcome } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { compact, uniq } from 'es-toolkit';
import { writeBaselines } from '../../gmall/baselines';
import type { Changed } from '../../outbox/catalogue-writer';
import { readRevisions } from '../../snapshots/snapshots.repository';
import { deleteAmong, updateEach } from '../../storage/bulk-statements';
import { refreshVariants } from '../variants/refresh-variants';
import { areSameChoices, readChoices, readImages } from './images';
import type { Entry } from './journal-rows';
import { touchLastGoodsOf } from './touch-last-goods';
import { removeCreatedParents, restoreParents } from './undo-parents';
import { removeCreatedSkus, restoreSkus, revertSkus } from './undo-skus';
import { Undoing } from './undoing';

/** Staff know a field by its column in a file. */
const FILE_COLUMNS: Partial<Record<string, string>> = {
  sku_code: 'sku',
  spu_id: 'product',
  sku_name: 'title',
  tm_id: 'brand',
  category3_id: 'category',
  is_sale: 'onSale',
  sale_count: 'saleCount',
  comment_count: 'commentCount',
  sku_desc: 'description',
  pictures: 'images',
  spu_name: 'spuName',
  logo_url: 'brandLogo',
};

/** Takes back one transaction of an import, in an order that the foreign and unique keys allow. */
export async function undoEntry(
  sql: Sql,
  entry: Entry,
  changed: Changed,
): Promise<Omit<UndoOutcome, 'isDone'>> {
  const undoing = await Undoing.begin(sql, entry, changed);
  const spuIds = uniq(compact(entry.choices.flatMap(({ before, after }) => [before?.spuId, after?.spuId])));
  await readImages(sql, 'spu_info', 'id', spuIds, true);
  const { asImported, repicked } = await sortChoices(undoing, spuIds);

  const removed = await removeCreatedSkus(undoing, repicked);
  const createdIds = new Set(entry.created.flatMap(({ table, id }) => (table === 'sku_info' ? id : [])));
  for (const id of repicked)
    if (!createdIds.has(id)) undoing.leave({ table: 'sku_info', id }, 'changed', 'options');
  const choices = asImported.filter(({ skuId }) => !createdIds.has(skuId));
  const chooserIds = choices.map(({ skuId }) => skuId);
  await deleteAmong(sql, 'sku_sale_attr_value', 'sku_id', chooserIds);

  await removeCreatedParents(undoing, false);
  const namesakes = await restoreParents(undoing);
  const reverted = await revertSkus(undoing);
  const restored = await restoreSkus(undoing);
  await undoing.insertWherePossible(
    'sku_sale_attr_value',
    choices.flatMap(
      ({ skuId, before }) =>
        before?.valueIds.map((id, index) => ({
          id: before.rowIds[index],
          sku_id: skuId,
          spu_id: before.spuId,
          sale_attr_value_id: namesakes.get(id) ?? id,
        })) ?? [],
    ),
  );
  await removeCreatedParents(undoing, true);

  // SKUs that were left alone must stay within reach of the picker.
  const revaried = await refreshVariants(sql, [...(await withDerivedAttributes(sql, spuIds))], new Map());
  const siblingIds = uniq([...chooserIds, ...revaried]).filter((id) => !changed.skuIds.has(id));
  await updateEach(
    sql,
    'sku_info',
    siblingIds.map((id) => ({ id, columns: {} })),
  );
  for (const id of siblingIds) changed.skuIds.add(id);
  for (const id of spuIds) changed.spuIds.add(id);
  await writeBaselines(sql, entry.baselines);

  const witnessIds = await touchLastGoodsOf(sql, changed);
  return {
    removed: removed.length,
    reverted: reverted.length,
    restored: restored.length,
    leftAlone: await inFileTerms(sql, undoing.leftAlone),
    skus: [...removed, ...(await readRevisions(sql, [...changed.skuIds, ...witnessIds]))],
  };
}

async function sortChoices(
  undoing: Undoing,
  spuIds: readonly number[],
): Promise<{ asImported: Entry['choices']; repicked: Set<SkuId> }> {
  const { sql, entry } = undoing;
  const now = await readChoices(
    sql,
    'sku_id',
    entry.choices.map(({ skuId }) => skuId),
  );
  // Derived values shift whenever a sibling comes or goes, which is nobody's edit.
  const derived = await withDerivedAttributes(sql, spuIds);
  const repicked = entry.choices.filter(({ skuId, before, after }) => {
    const held = now.get(skuId);
    return held && !areSameChoices(held, after) && !areSameChoices(held, before) && !derived.has(held.spuId);
  });
  return {
    asImported: entry.choices.filter(({ skuId, after }) => areSameChoices(now.get(skuId), after)),
    repicked: new Set(repicked.map(({ skuId }) => skuId)),
  };
}

async function withDerivedAttributes(sql: Sql, spuIds: readonly number[]): Promise<Set<number>> {
  const rows = await sql.rowsIn<{ id: number }>(
    'SELECT spu_id AS id FROM spu_sale_attr WHERE spu_id IN (?) AND is_derived',
    spuIds,
  );
  return new Set(rows.map(({ id }) => id));
}

async function inFileTerms(sql: Sql, leftAlone: readonly LeftAlone[]): Promise<LeftAlone[]> {
  const idIn = ({ field }: LeftAlone): number => Number(/^attr:(\d+)$/.exec(field ?? '')?.[1] ?? 0);
  const attributes = await readImages(sql, 'base_attr_info', 'id', uniq(compact(leftAlone.map(idIn))));
  return leftAlone.map((left) => {
    const attribute = attributes.get(idIn(left));
    const field = attribute ? `attr:${String(attribute['attr_name'])}` : left.field;
    return { ...left, field: field && (FILE_COLUMNS[field] ?? field) };
  });
}
