import type { Segment } from './segment/segment';

export interface LiveSegment {
  segment: Segment;
  /** 1 for each document that has since been replaced or removed. */
  tombstones: Uint8Array;
  liveCount: number;
}

/** An index as of one moment. */
export interface Snapshot {
  /** Differs after every change. */
  revision: string;
  segments: LiveSegment[];
}

/** @param deadList numbers, each followed by a comma */
export function toLiveSegment(segment: Segment, deadList: string): LiveSegment {
  const dead = new Uint8Array(segment.header.size);
  const numbers = deadList.split(',').slice(0, -1);
  for (const number of numbers) dead[Number(number)] = 1;
  return { segment, tombstones: dead, liveCount: segment.header.size - numbers.length };
}
