import type { Dsl } from '../table';

/** Sends one search request. Every call must see the same point in time, and must fail rather than be partial. */
export type SearchFunction = (dsl: Dsl) => Promise<SearchResponse>;

/** The parts of Elasticsearch's response that SQL reads. */
export interface SearchResponse {
  hits: { hits: { _source?: unknown; sort?: unknown[] }[] };
  aggregations?: Record<string, Bucket & { buckets?: Bucket[]; after_key?: unknown }>;
}

export type Bucket = { key?: Record<string, unknown>; doc_count: number } & Partial<
  Record<`value${number}`, Metric>
>;

/** The result of a `value_count`, `stats` or `terms` sub-aggregation. */
export interface Metric {
  value?: number;
  count?: number;
  sum?: number;
  min?: number | null;
  max?: number | null;
  buckets?: { key: string }[];
}
