export { scoreBm25, type Bm25Clause } from './bm25';
export { IndexNotFoundError, RedisIndex } from './redis-index';
export { SegmentBuilder, type IndexDocument, type EncodedSegment } from './segment/segment-builder';
export { checksumOf, MAX_SEGMENT_DOCUMENTS } from './segment/format';
export type { Segment } from './segment/segment';
export type { LiveSegment, Snapshot } from './snapshot';
export { TopK } from './top';
export { findCandidates, rankByPhrase, toTextDocument, type Candidate, type Texts } from './text-search';
