import type { ChangeTimes, Mark } from './mark';
import type { SourceTable } from './source-table';

export interface ProgressReporter {
  progress: (step: string, done: number, total: number) => void;
  log: (message: string) => void;
}

/** An index of a table, whole or half built. */
export interface Copy {
  /** The source's mark when the last finished update, or the build, began. */
  mark?: Mark;
  ids(): AsyncIterable<string[]>;
  holds(ids: readonly string[]): Promise<boolean[]>;
}

/**
 * The ids whose rows the copy has and the table has not, lacks, or has in an older state. To build is to catch an
 * empty copy up, and to resume is to do so again: the copy itself is the record of what has been done.
 */
export async function* rowsToRefresh(
  source: SourceTable,
  copy: Copy,
  times?: ChangeTimes,
): AsyncIterable<string[]> {
  for await (const ids of copy.ids()) {
    for await (const rows of source.cellsOf(ids, []))
      yield rows.filter(([, cells]) => !cells).map(([id]) => id);
  }
  for await (const page of source.pages(times && copy.mark ? times.changedAfter(copy.mark) : '0')) {
    const held = await copy.holds(page.map(({ id }) => id));
    yield page.filter(({ isChanged }, place) => isChanged || !held[place]).map(({ id }) => id);
  }
}
