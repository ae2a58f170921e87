/** The metadata that is stored with a table's index in Redis. Its property names are part of the stored format. */
import type { RedisIndex } from '@huojia/search/redis-index';
import type { Watermark } from '../sync/change-tracker';

/** Increase this when the segment format or the analysis changes. An index with another version is rebuilt. */
export const FORMAT_VERSION = 1;

export interface SearchedColumns {
  title?: string;
  text: string[];
}

/** An index is updated in place only while all of this stays the same. */
export interface IndexDefinition extends SearchedColumns {
  format: number;
  /** The MySQL URL, without its password. */
  source: string;
  table: string;
  id: string;
  since?: string;
}

export interface IndexMetadata {
  definition: IndexDefinition;
  mark?: Watermark;
  /** The version with which the latest run writes its documents. */
  version: number;
}

export function readMetadata(index: RedisIndex): Promise<IndexMetadata | undefined> {
  return index.getMetadata() as Promise<IndexMetadata | undefined>;
}
