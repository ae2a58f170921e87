import type { SkuSnapshot, Unindexable } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { log } from '@huojia/platform/runtime';
import { toUnindexable } from '../../engine/error-details';
import { UNINDEXABLE_REVISION, type IndexEntry } from '../../engine/index-store';

export interface WriteResult {
  /** The entries as they were written, with tombstones for the unindexable SKUs. */
  entries: IndexEntry[];
  unindexable: Unindexable[];
}

/** Returns the SKUs whose rows product found to be malformed. */
export function findUnindexable(snapshots: readonly SkuSnapshot[]): Unindexable[] {
  return snapshots.flatMap(({ id, problem: detail }) =>
    detail ? toUnindexable(String(id), problem('searchIndex.malformedSku', { detail })) : [],
  );
}

/** Writes a tombstone for each SKU that is malformed or that the engine rejects, since its old document may be stale. */
export async function writeHidingUnindexable(
  malformed: readonly Unindexable[],
  entries: readonly IndexEntry[],
  write: (entries: readonly IndexEntry[]) => Promise<Unindexable[]>,
): Promise<WriteResult> {
  const rejected = await write(withTombstones(entries, malformed));
  const [failure] = rejected.length > 0 ? await write(rejected.map(toTombstone)) : [];
  if (failure) throw new Error(`The index rejects even a tombstone for SKU ${failure.id}: ${failure.reason}`);

  const unindexable = [...malformed, ...rejected];
  if (unindexable.length > 0)
    log.warn({ count: unindexable.length, examples: unindexable.slice(0, 5) }, 'SKUs cannot be indexed');
  return { entries: withTombstones(entries, unindexable), unindexable };
}

function toTombstone({ id }: Unindexable): IndexEntry {
  return { id: Number(id), revision: UNINDEXABLE_REVISION, goods: null };
}

function withTombstones(entries: readonly IndexEntry[], skus: readonly Unindexable[]): IndexEntry[] {
  const tombstones = new Map(skus.map((sku) => [Number(sku.id), toTombstone(sku)]));
  return entries.map((entry) => tombstones.get(entry.id) ?? entry);
}
