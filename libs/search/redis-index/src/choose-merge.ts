import { groupBy, sortBy } from 'es-toolkit';
import { MAX_SEGMENT_BYTES, MAX_SEGMENT_DOCUMENTS } from './segment/format';
import type { LiveSegment } from './snapshot';

/** So many segments of like size become one, so a document is rewritten a few times at most. */
const PER_TIER = 6;
const MIN_LIVE_SHARE = 2 / 3;

const liveShare = ({ segment, liveCount }: LiveSegment): number => liveCount / segment.header.size;

function fullness(live: LiveSegment): number {
  const { size, bytes } = live.segment.header;
  return liveShare(live) * Math.max(size / MAX_SEGMENT_DOCUMENTS, bytes / MAX_SEGMENT_BYTES);
}

/** The segments to rewrite as one, if any are due. */
export function chooseMerge(segments: readonly LiveSegment[]): LiveSegment[] {
  const small = segments.filter((live) => fullness(live) <= 0.5);
  const tiers = groupBy(small, (live) => Math.floor(Math.log(fullness(live)) / Math.log(PER_TIER)));
  const due =
    Object.values(tiers).find(({ length }) => length >= PER_TIER) ??
    segments.filter((live) => liveShare(live) < MIN_LIVE_SHARE);
  let filled = 0;
  return sortBy(due, [fullness]).filter((live, place) => (filled += fullness(live)) <= 1 || place === 0);
}
