import type { Aggregate, BoundExpression, Scalar } from '../binding/bound-expression';
import type { Dsl } from '../table';
import type { Value } from '../values/compare';

/** A translated query: the request for Elasticsearch, and the steps that turn its responses into rows. */
export interface SqlPlan {
  /** The first request. `executePlan` repeats it with a cursor for each further page. */
  dsl: Dsl;
  pageSize: number;
  timeZone: string;
  outputs: OutputColumn[];
  /** The NAME of each `attrs.NAME` that the query tests. Only the index knows whether they exist. */
  attributes: string[];
  offset: number;
  limit?: number;
  /** This is present for a query with GROUP BY, DISTINCT or aggregates. */
  grouping?: Grouping;
}

export interface OutputColumn {
  name: string;
  expression: BoundExpression;
}

export interface SortKey {
  expression: BoundExpression;
  isDescending: boolean;
}

/** Elasticsearch computes the buckets. HAVING, ORDER BY and DISTINCT are applied to them in memory. */
export interface Grouping {
  keys: Scalar[];
  aggregates: Aggregate[];
  having?: GroupPredicate;
  order: SortKey[];
  isDistinct: boolean;
}

/** Tests one group, whose values it gets from `evaluate`. A result of null is SQL's UNKNOWN. */
export type GroupPredicate = (evaluate: (expression: BoundExpression) => Value) => boolean | null;
