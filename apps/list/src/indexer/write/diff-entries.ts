import { compact, isEqual, omit } from 'es-toolkit';
import type { GoodsChange } from '../../engine/events/index-written.event';
import { VOLATILE_KEYS } from '../../engine/fields';
import type { IndexEntry } from '../../engine/index-store';

/**
 * Describes a write for the "index written" event. Returns undefined if it cannot tell what has changed.
 */
export function diffEntries(
  oldEntries: readonly IndexEntry[],
  newEntries: readonly IndexEntry[],
): GoodsChange[] | undefined {
  const changes: GoodsChange[] = [];
  for (const entry of newEntries) {
    const oldEntry = oldEntries.find(({ id }) => id === entry.id);
    // An identical entry may be the retry of a write that seemed to fail, and whose change was never published.
    if (isEqual(oldEntry, entry)) return undefined;
    const before = oldEntry?.goods ?? null;
    const after = entry.goods;
    if (isEqual(before, after)) continue;
    const hasOnlyNumbers =
      before && after && isEqual(omit(before, VOLATILE_KEYS), omit(after, VOLATILE_KEYS));
    changes.push(hasOnlyNumbers ? { before, after } : { versions: compact([before, after]) });
  }
  return changes;
}
