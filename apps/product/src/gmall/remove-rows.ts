import type { GmallRemoval, GmallRemovalOutcome } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { union } from 'es-toolkit';
import { heldBySales } from '../allotments/held-by-sales';
import { deleteAndGiveRevisions } from '../import/undo/undo-skus';
import { deleteUnused, type UsableTable } from '../storage/in-use';
import { advanceBaselines, GONE } from './baselines';
import { fieldsOf, isEditedHere, type Owner } from './merge-fields';
import { watchOwners, type Writing } from './mirror-page';
import { nameOf } from './plan-page';
import { noteChanged } from './references';
import { readStoredSide } from './stored-side';

/**
 * Deletes rows that are gone from gmall, unless they were edited here or are in use.
 * @param writing absent on a dry run, which does not look for uses, since what uses a row may be about to go too
 */
export async function removeRows(
  sql: Sql,
  { table, ids, overwrite }: GmallRemoval,
  writing?: Writing,
): Promise<GmallRemovalOutcome> {
  const stored = await readStoredSide(sql, table, ids, writing ? 'lock' : 'look');
  const isEdited = (ours: Owner): boolean => {
    const fields = fieldsOf(table, ours);
    const base = stored.baseOf(ours, new Map());
    const known = Object.keys(JSON.parse(stored.baselines.get(ours.row.id) ?? GONE) as object);
    return union([...fields.keys()], known).some((name) => isEditedHere(name, fields, base, stored.isOwnRow));
  };
  const owners = [...stored.owners.values()].filter(({ row }) => !stored.isOwnRow(table, row.id));
  const edited = new Set(overwrite ? [] : owners.filter(isEdited));
  const unedited = owners.filter((owner) => !edited.has(owner)).map(({ row }) => row);
  const inSales = await heldBySales(sql, table === 'sku_info' ? unedited.map(({ id }) => id) : []);
  const doomed = unedited.filter(({ id }) => !inSales.has(id));
  const outcome: GmallRemovalOutcome = {
    deleted: doomed.length,
    kept: [...inSales].map(([id, reason]) => ({ id, reason: `sku_info ${id} ${reason}` })),
    conflicts: [...edited].map((ours) => ({
      table,
      line: ours.row.id,
      column: null,
      shop: nameOf(table, ours),
      source: null,
    })),
    skus: [],
  };
  if (!writing) return outcome;

  const deletedIds = new Set(doomed.map(({ id }) => id));
  await watchOwners(sql, writing.journal, table, [...deletedIds]);
  if (table === 'sku_info') {
    outcome.skus = await deleteAndGiveRevisions(sql, [...deletedIds]);
    for (const row of doomed) noteChanged(writing.changed, table, row);
  } else {
    for (const { id } of doomed) {
      const refusal = await deleteUnused(sql, table as UsableTable, id, table);
      if (!refusal) continue;
      deletedIds.delete(id);
      outcome.kept.push({ id, reason: refusal.message.replace(/^id: /, '') });
    }
  }
  await advanceBaselines(sql, writing.journal, stored.baselines, [
    ...[...deletedIds].map((id) => ({ table, id, digests: null })),
    ...[...edited].map(({ row }) => ({ table, id: row.id, digests: GONE })),
  ]);
  return { ...outcome, deleted: deletedIds.size };
}
