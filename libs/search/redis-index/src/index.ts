/**
 * An inverted index on stock Redis, modelled on Lucene. Each folder uses only those before it: segment (the binary
 * format), store (segments in Redis), scoring (BM25 and top-k), prose (a ready-made search over titles and long texts).
 */
export { checksumOf, MAX_SEGMENT_DOCUMENTS } from './segment/format';
export { mergeSegments, type SegmentData } from './segment/merge-segments';
export type { Segment } from './segment/segment';
export { SegmentBuilder, type EncodedSegment, type IndexDocument } from './segment/segment-builder';

export { IndexNotFoundError, RedisIndex } from './store/redis-index';
export type { LiveSegment, Snapshot } from './store/snapshot';

export { Bm25Scorer, type Bm25Clause } from './scoring/bm25';
export { TopK } from './scoring/top-k';

export { findCandidates, type Candidate } from './prose/find-candidates';
export { toProseDocument, type Prose } from './prose/prose-document';
export { rankByPhrase } from './prose/rank-by-phrase';
