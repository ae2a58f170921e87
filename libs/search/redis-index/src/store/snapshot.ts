import type { Segment } from '../segment/segment';

/** An immutable segment, with the deletions that applied to it when the snapshot was taken. */
export interface LiveSegment {
  segment: Segment;
  /** Indexed by document number. It is 1 for a document that has been replaced or removed. */
  tombstones: Uint8Array;
  liveCount: number;
}

/** A point-in-time view of an index. */
export interface Snapshot {
  /** A random token that changes with every write and merge. */
  revision: string;
  segments: LiveSegment[];
}

/** @param storedTombstones document numbers, each followed by a comma */
export function toLiveSegment(segment: Segment, storedTombstones: string): LiveSegment {
  const tombstones = new Uint8Array(segment.header.size);
  const deletedDocs = storedTombstones.split(',').slice(0, -1);
  for (const doc of deletedDocs) tombstones[Number(doc)] = 1;
  return { segment, tombstones, liveCount: segment.header.size - deletedDocs.length };
}
