export { addBm25, type Bm25 } from './bm25';
export { IndexGone, RedisIndex } from './redis-index';
export { SegmentBuilder, type IndexDocument, type PackedSegment } from './segment/segment-builder';
export { digestOf, MAX_SEGMENT_DOCUMENTS } from './segment/format';
export type { Segment } from './segment/segment';
export type { LiveSegment, Snapshot } from './snapshot';
export { Top } from './top';
export { findCandidates, rankByPhrase, toTextDocument, type Candidate, type Texts } from './text-search';
