import {
  GMALL_CHILDREN,
  truncateForReport,
  type GmallPage,
  type GmallTable,
  type ImportConflict,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { pickBy, uniq } from 'es-toolkit';
import { NAME_COLUMNS, type Table } from '../import/undo/images';
import type { Journal } from '../import/undo/journal';
import type { Baseline } from '../import/undo/journal-rows';
import { advanceBaselines, readBaselines } from './baselines';
import { baseFromOurs, brief, briefsOf, fieldsOf, mergeFields, type Owner } from './merge-fields';
import { dangles, findMissing, tableReferredTo } from './references';
import { toOwners, type StoredSide } from './stored-side';

export interface PagePlan {
  /** The rows as they are to be. */
  wanted: Owner[];
  baselines: Baseline[];
  conflicts: ImportConflict[];
  retitledIds: number[];
}

/** Too long to equal any brief. */
const NOT_KNOWN = 'not known at the last import';

export const nameOf = (table: GmallTable, { row }: Owner): string =>
  truncateForReport(String(row[NAME_COLUMNS[table as Table]]));

/** Takes what has changed in gmall since the last import, and keeps what was edited or deleted here. */
export function planPage(
  { table, rows, overwrite, isAnotherDatabase }: GmallPage,
  stored: StoredSide,
): PagePlan {
  const plan: PagePlan = { wanted: [], baselines: [], conflicts: [], retitledIds: [] };
  for (const [id, source] of toOwners(table, rows)) {
    const fields = fieldsOf(table, source);
    const briefs = briefsOf(fields);
    const ours = stored.owners.get(id);
    if (!ours) {
      const digests = JSON.stringify(briefs);
      const known = overwrite ? undefined : stored.baselines.get(id);
      plan.baselines.push({ table, id, digests: known ?? digests });
      if (known === undefined) plan.wanted.push(source);
      else if (known !== digests)
        plan.conflicts.push({ table, line: id, column: null, shop: null, source: nameOf(table, source) });
      continue;
    }
    const known = stored.baseOf(ours, fields);
    const title = source.row['sku_name'];
    const isRetitled =
      Boolean(title) && title !== ours.row['sku_name'] && brief(String(title)) !== known('sku_name');
    if (isRetitled) plan.retitledIds.push(id);
    const base = overwrite ? baseFromOurs(fieldsOf(table, ours), fields, stored.isOwnRow) : known;
    const { merged, conflicts, conflictingFields } = mergeFields(
      table,
      { ours, source },
      base,
      stored.isOwnRow,
    );
    plan.wanted.push(isAnotherDatabase && isRetitled ? source : merged);
    plan.conflicts.push(...conflicts);
    // A conflict keeps its old baseline, so that every import names it until it is resolved.
    for (const field of conflictingFields) briefs[field] = base(field) ?? NOT_KNOWN;
    plan.baselines.push({ table, id, digests: JSON.stringify(briefs) });
  }
  return plan;
}

/**
 * gmall's goods may have begun to use a brand, category, attribute or SPU that was deleted here. Such rows are taken
 * out of the plan, and the deletion is forgotten, so that another pass brings both.
 */
export async function postponeOrphans(
  sql: Sql,
  journal: Journal,
  table: GmallTable,
  plan: PagePlan,
): Promise<{ postponedIds: number[]; needsAnotherPass: boolean }> {
  const { column: ownerColumn } = GMALL_CHILDREN[table] ?? {};
  const rowsOf = ({ row, children }: Owner): Owner['row'][] => [row, ...Object.values(children).flat()];
  const missing = await findMissing(sql, plan.wanted.flatMap(rowsOf));
  const forgotten = new Map<GmallTable, number[]>();
  const forget = (parent: GmallTable, id: unknown): void =>
    void forgotten.set(parent, [...(forgotten.get(parent) ?? []), Number(id)]);
  const postponed = new Set<number>();
  const spusLackingValues: number[] = [];
  for (const owner of plan.wanted) {
    for (const row of rowsOf(owner)) {
      for (const column of Object.keys(row).filter(
        (each) => each !== ownerColumn && dangles(missing, row, each),
      )) {
        if (column === 'spu_img_id') {
          row[column] = null;
          continue;
        }
        postponed.add(owner.row.id);
        if (column === 'sale_attr_value_id') spusLackingValues.push(Number(row['spu_id']));
        else forget(tableReferredTo(row, column) ?? table, row[column]);
      }
    }
  }
  plan.wanted = plan.wanted.filter(({ row }) => !postponed.has(row.id));
  plan.baselines = plan.baselines.filter(({ id }) => !postponed.has(id));
  plan.conflicts = plan.conflicts.filter(({ line }) => !postponed.has(line));

  let needsAnotherPass = false;
  const rewrite = async (
    parent: GmallTable,
    ids: number[],
    change: (digests: string) => string | null,
  ): Promise<void> => {
    const known = await readBaselines(sql, parent, uniq(ids));
    const wanted = [...known].map(([id, digests]) => ({ table: parent, id, digests: change(digests) }));
    needsAnotherPass ||= wanted.some(({ id, digests }) => digests !== known.get(id));
    await advanceBaselines(sql, journal, known, wanted);
  };
  for (const [parent, ids] of forgotten) await rewrite(parent, ids, () => null);
  if (spusLackingValues.length > 0) {
    await rewrite('spu_info', spusLackingValues, (digests) =>
      JSON.stringify(
        pickBy(
          JSON.parse(digests) as Record<string, string>,
          (_, field) => !field.startsWith('spu_sale_attr_value'),
        ),
      ),
    );
  }
  return { postponedIds: [...postponed], needsAnotherPass };
}
