import type { SourceTable } from '../source/source-table';
import type { ChangeTracker, Watermark } from './change-tracker';

/** The index that a table is synchronised to. It may be complete, partly built or empty. */
export interface SyncTarget {
  /** The table's watermark when the last completed update began, or else when the build began. */
  watermark?: Watermark;
  listIds(): AsyncIterable<string[]>;
  contains(ids: readonly string[]): Promise<boolean[]>;
}

/**
 * Yields the ids of the rows that were deleted from the table, are missing from the target, or have changed since the
 * watermark. Building, resuming and updating are all this one comparison, so the target is its own checkpoint.
 */
export async function* findStaleIds(
  source: SourceTable,
  target: SyncTarget,
  tracker?: ChangeTracker,
): AsyncIterable<string[]> {
  for await (const ids of target.listIds()) {
    for await (const rows of source.selectInBatches(ids, []))
      yield rows.filter(([, values]) => !values).map(([id]) => id);
  }
  const changedCondition = tracker && target.watermark ? tracker.changedAfter(target.watermark) : '0';
  for await (const page of source.scanIds(changedCondition)) {
    const isIndexed = await target.contains(page.map(({ id }) => id));
    yield page.filter(({ isChanged }, index) => isChanged || !isIndexed[index]).map(({ id }) => id);
  }
}
