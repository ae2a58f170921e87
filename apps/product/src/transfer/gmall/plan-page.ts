import type { GmallPage, ImportConflict } from '@huojia/contracts';
import type { Baseline } from '../journal/journal-entry';
import { attachChildren, displayNameOf, type RowWithChildren } from './gmall-rows';
import type { LocalState } from './local-state-reader';
import { baseFromOurs, digestIfLong, fieldsOf, mergeFields, toBaseline } from './merge-fields';

export interface PagePlan {
  /** The rows as they are to be saved. */
  wanted: RowWithChildren[];
  baselines: Baseline[];
  conflicts: ImportConflict[];
  /** The SKUs whose ids gmall now uses for goods of another title. */
  retitledIds: number[];
}

/** Stored as the baseline of a field whose base is unknown. It is too long to equal any result of `digestIfLong`. */
const UNKNOWN_BASE = 'not known at the last import';

/** Decides what becomes of each row: it takes what has changed in gmall, and keeps what was edited or deleted here. */
export function planPage(
  { table, rows, overwrite, isAnotherDatabase }: GmallPage,
  local: LocalState,
): PagePlan {
  const plan: PagePlan = { wanted: [], baselines: [], conflicts: [], retitledIds: [] };
  for (const [id, source] of attachChildren(table, rows)) {
    const sourceFields = fieldsOf(table, source);
    const baseline = toBaseline(sourceFields);
    const ours = local.rows.get(id);
    if (!ours) {
      // A row that has a baseline was imported before, and so has been deleted here.
      const digests = JSON.stringify(baseline);
      const previous = overwrite ? undefined : local.baselines.get(id);
      plan.baselines.push({ table, id, digests: previous ?? digests });
      if (previous === undefined) plan.wanted.push(source);
      else if (previous !== digests)
        plan.conflicts.push({
          table,
          line: id,
          column: null,
          shop: null,
          source: displayNameOf(table, source),
        });
      continue;
    }
    const storedBase = local.baseOf(ours, sourceFields);
    const title = source.row['sku_name'];
    const isRetitled =
      Boolean(title) &&
      title !== ours.row['sku_name'] &&
      digestIfLong(String(title)) !== storedBase('sku_name');
    if (isRetitled) plan.retitledIds.push(id);
    const base = overwrite ? baseFromOurs(fieldsOf(table, ours), sourceFields, local.isLocalRow) : storedBase;
    const { merged, conflicts, conflictingFields } = mergeFields(
      table,
      { ours, source },
      base,
      local.isLocalRow,
    );
    plan.wanted.push(isAnotherDatabase && isRetitled ? source : merged);
    plan.conflicts.push(...conflicts);
    // A conflicting field keeps its old baseline, so that every import reports it until it is resolved.
    for (const field of conflictingFields) baseline[field] = base(field) ?? UNKNOWN_BASE;
    plan.baselines.push({ table, id, digests: JSON.stringify(baseline) });
  }
  return plan;
}
