import type { LiveSegment } from '@huojia/search/redis-index';
import type { StoredFields } from '../to-document';
import type { SegmentColumns } from './segment-columns';

/** A segment whose stored fields have been decoded. */
export interface LoadedSegment extends LiveSegment {
  /** Indexed by document number. */
  stored: readonly StoredFields[];
  columns: SegmentColumns;
}
