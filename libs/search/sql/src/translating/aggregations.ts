import type { Dsl } from '../table';
import { BY_VALUE, type Aggregate, type RowTerm } from './terms';

export const GROUPS = 'groups';

export interface Grouping {
  keys: RowTerm[];
  aggregates: Aggregate[];
}

/**
 * `composite` is the one aggregation that pages through all groups exactly. A distinct count is one more of its keys,
 * and is folded afterwards, since the engine's own is an estimate.
 */
export function toAggregation({ keys, aggregates }: Grouping, zone: string, size: number): Dsl {
  const sources = keys.map((key, place) => ({ [`key${place}`]: toSource(key, zone) }));
  const aggs: Dsl = {};
  for (const [place, { kind, column }] of aggregates.entries()) {
    if (!column) continue;
    const [name, { field }] = [`value${place}`, column];
    if (BY_VALUE.some((each) => each === kind))
      sources.push({ [name]: toSource({ kind: 'column', column }, zone) });
    else if (kind === 'COUNT') aggs[name] = { value_count: { field } };
    else if (column.type !== 'text' && column.type !== 'wide') aggs[name] = { stats: { field } };
    else aggs[name] = { terms: { field, size: 1, order: { _key: kind === 'MIN' ? 'asc' : 'desc' } } };
  }
  return {
    [GROUPS]: {
      ...(sources.length > 0 ? { composite: { size, sources } } : { filter: { match_all: {} } }),
      aggs,
    },
  };
}

function toSource(key: RowTerm, zone: string): Dsl {
  const shared = { field: key.column.field, missing_bucket: true };
  if (key.kind === 'column' || key.kind === 'steps') return { terms: shared };
  if (key.kind === 'band') return { histogram: { ...shared, interval: key.width } };
  return { date_histogram: { ...shared, calendar_interval: key.period, time_zone: zone } };
}
