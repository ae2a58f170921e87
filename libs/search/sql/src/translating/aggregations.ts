import { DISTRIBUTION_AGGREGATES, type Scalar } from '../binding/bound-expression';
import type { Dsl } from '../table';
import type { Grouping } from './sql-plan';

/** The names by which a response is matched to the plan's keys and aggregates. */
export const GROUPS_AGGREGATION = 'groups';
export const keyName = (index: number): `key${number}` => `key${index}`;
export const aggregateName = (index: number): `value${number}` => `value${index}`;

/**
 * Uses `composite`, because it is the only aggregation that pages through all groups exactly. The column of a
 * distribution aggregate, such as COUNT(DISTINCT), becomes one more source, and its buckets are combined afterwards.
 */
export function buildAggregations({ keys, aggregates }: Grouping, zone: string, pageSize: number): Dsl {
  const sources: Dsl[] = keys.map((key, index) => ({ [keyName(index)]: toCompositeSource(key, zone) }));
  const aggs: Dsl = {};
  for (const [index, { kind, column }] of aggregates.entries()) {
    if (!column) continue;
    const name = aggregateName(index);
    const { field } = column;
    if (DISTRIBUTION_AGGREGATES.some((distribution) => distribution === kind)) {
      sources.push({ [name]: toCompositeSource({ kind: 'column', column }, zone) });
    } else if (kind === 'COUNT') {
      aggs[name] = { value_count: { field } };
    } else if (column.type === 'text' || column.type === 'wide') {
      // `stats` does not accept a keyword, so its MIN or MAX is the first term in order.
      aggs[name] = { terms: { field, size: 1, order: { _key: kind === 'MIN' ? 'asc' : 'desc' } } };
    } else {
      aggs[name] = { stats: { field } };
    }
  }
  const buckets =
    sources.length > 0 ? { composite: { size: pageSize, sources } } : { filter: { match_all: {} } };
  return { [GROUPS_AGGREGATION]: { ...buckets, aggs } };
}

function toCompositeSource(key: Scalar, zone: string): Dsl {
  const options = { field: key.column.field, missing_bucket: true };
  if (key.kind === 'column' || key.kind === 'interval') return { terms: options };
  if (key.kind === 'histogram') return { histogram: { ...options, interval: key.width } };
  return { date_histogram: { ...options, calendar_interval: key.period, time_zone: zone } };
}
