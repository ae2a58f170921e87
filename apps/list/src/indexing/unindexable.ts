import type { SkuSnapshot, Unindexable } from '@huojia/contracts';
import { log } from '@huojia/platform/runtime';
import { UNINDEXABLE, type IndexEntry } from '../engine/index-store';

export interface Written {
  entries: IndexEntry[];
  unindexable: Unindexable[];
}

export function problemsIn(snapshots: readonly SkuSnapshot[]): Unindexable[] {
  return snapshots.flatMap(({ id, problem }) => (problem ? { id: String(id), reason: problem } : []));
}

/** A SKU that cannot be indexed is hidden behind a tombstone, since its old document may hold an old price. */
export async function writeHidingUnindexable(
  problems: readonly Unindexable[],
  wanted: readonly IndexEntry[],
  write: (entries: readonly IndexEntry[]) => Promise<Unindexable[]>,
): Promise<Written> {
  const tombstoneOf = ({ id }: Unindexable): IndexEntry => ({
    id: Number(id),
    revision: UNINDEXABLE,
    goods: null,
  });
  const hiding = (skus: readonly Unindexable[]): IndexEntry[] => {
    const tombstones = new Map(skus.map((sku) => [Number(sku.id), tombstoneOf(sku)]));
    return wanted.map((entry) => tombstones.get(entry.id) ?? entry);
  };
  const refused = await write(hiding(problems));
  const [tombstone] = refused.length > 0 ? await write(refused.map(tombstoneOf)) : [];
  if (tombstone) throw new Error(`The index takes no document for SKU ${tombstone.id}: ${tombstone.reason}`);

  const unindexable = [...problems, ...refused];
  if (unindexable.length > 0)
    log.warn({ count: unindexable.length, examples: unindexable.slice(0, 5) }, 'SKUs cannot be indexed');
  return { entries: hiding(unindexable), unindexable };
}
