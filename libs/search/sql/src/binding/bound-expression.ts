/** The expressions that a query can select, group by and order by, with their names resolved to columns. */
import type { Column } from '../table';
import type { Period } from '../values/times';

/** Elasticsearch estimates these or rounds them badly, so they are computed from the count of each distinct value. */
export const DISTRIBUTION_AGGREGATES = ['COUNT DISTINCT', 'PERCENTILE', 'STDDEV', 'VARIANCE'] as const;

/** An expression that is computed from one row. */
export type Scalar =
  | { kind: 'column'; column: Column }
  /** `DATE(column)`, `YEAR(column)` or `DATE_FORMAT(column, …)`. */
  | { kind: 'period'; column: Column; period: Period }
  /** `FLOOR(column / width) * factor`, with the width in the column's stored units. */
  | { kind: 'histogram'; column: Column; width: number; factor: number }
  /** `INTERVAL(column, …)`, which counts the ascending boundaries that the value has reached. */
  | { kind: 'interval'; column: Column; boundaries: number[] };

export interface Aggregate {
  kind: 'COUNT' | 'SUM' | 'AVG' | 'MIN' | 'MAX' | (typeof DISTRIBUTION_AGGREGATES)[number];
  /** The second argument of PERCENTILE. */
  percent?: number;
  /** This is absent for `COUNT(*)`. */
  column?: Column;
  /** The precision of a ROUND around a sum or an average. */
  decimals?: number;
}

export type BoundExpression = Scalar | Aggregate;

export const isScalar = (expression: BoundExpression): expression is Scalar =>
  ['column', 'period', 'histogram', 'interval'].includes(expression.kind);

export function resultTypeOf(expression: BoundExpression): Column['type'] {
  if (expression.kind === 'period') return expression.period === 'year' ? 'number' : 'time';
  const keepsColumnType = ['column', 'MIN', 'MAX'].includes(expression.kind);
  return keepsColumnType && expression.column ? expression.column.type : 'number';
}
