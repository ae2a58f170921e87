/** A tiered merge policy, like Lucene's. */
import { groupBy, sortBy } from 'es-toolkit';
import { MAX_SEGMENT_BYTES, MAX_SEGMENT_DOCUMENTS } from '../segment/format';
import type { LiveSegment } from './snapshot';

/** Segments are merged once this many are of a similar size, so a document is rewritten only a few times. */
const SEGMENTS_PER_TIER = 6;
/** A segment with a smaller share of live documents is rewritten to purge its tombstones. */
const MIN_LIVE_RATIO = 2 / 3;

/** Returns the segments to merge into one, or none if no merge is due. */
export function selectSegmentsToMerge(segments: readonly LiveSegment[]): LiveSegment[] {
  const small = segments.filter((segment) => fillRatio(segment) <= 0.5);
  const tiers = groupBy(small, (segment) =>
    Math.floor(Math.log(fillRatio(segment)) / Math.log(SEGMENTS_PER_TIER)),
  );
  const fullTier = Object.values(tiers).find(({ length }) => length >= SEGMENTS_PER_TIER);
  const candidates = fullTier ?? segments.filter((segment) => liveRatio(segment) < MIN_LIVE_RATIO);

  // The smallest candidates are taken while they fit into one segment, and the first is always taken.
  const selected: LiveSegment[] = [];
  let totalFill = 0;
  for (const segment of sortBy(candidates, [fillRatio])) {
    totalFill += fillRatio(segment);
    if (totalFill > 1 && selected.length > 0) break;
    selected.push(segment);
  }
  return selected;
}

function liveRatio({ segment, liveCount }: LiveSegment): number {
  return liveCount / segment.header.size;
}

/** The share of a maximum-size segment that this one's live documents would take. */
function fillRatio(live: LiveSegment): number {
  const { size, bytes } = live.segment.header;
  return liveRatio(live) * Math.max(size / MAX_SEGMENT_DOCUMENTS, bytes / MAX_SEGMENT_BYTES);
}
