import { get } from 'es-toolkit/compat';
import { sqlError } from '../sql-error';
import type { Dsl } from '../table';
import { aggregateName, GROUPS_AGGREGATION, keyName } from '../translating/aggregations';
import type { Grouping, SqlPlan } from '../translating/sql-plan';
import type { Value } from '../values/compare';
import { Accumulator } from './accumulator';
import { decodeValue, evaluateAndFormat } from './evaluate';
import type { Bucket, SearchFunction } from './search-function';

const MAX_BUCKETS = 500_000;

/** One SQL group. Its two arrays are parallel to the plan's keys and aggregates. */
export interface Group {
  storedKeys: Value[];
  accumulators: Accumulator[];
}

/** Pages through all buckets of the plan's aggregation, and combines them into SQL's groups. */
export async function fetchGroups(
  plan: SqlPlan,
  { keys, aggregates }: Grouping,
  search: SearchFunction,
): Promise<Group[]> {
  const groups = new Map<string, Group>();
  const findOrCreateGroup = (storedKeys: Value[]): Group => {
    // Several buckets may be one group: the values in one INTERVAL, or the hour that repeats when the clocks go back.
    const id = JSON.stringify(
      keys.map((key, index) =>
        key.kind === 'column'
          ? storedKeys[index]
          : evaluateAndFormat(key, storedKeys[index] ?? null, plan.timeZone),
      ),
    );
    const group = groups.get(id) ?? {
      storedKeys,
      accumulators: aggregates.map((aggregate, index) => new Accumulator(aggregate, aggregateName(index))),
    };
    groups.set(id, group);
    return group;
  };

  // Without GROUP BY, the result has one row even if no document matches.
  if (keys.length === 0) findOrCreateGroup([]);
  for await (const buckets of fetchBucketPages(plan, search)) {
    for (const bucket of buckets) {
      const storedKeys = keys.map(({ column }, index) => decodeValue(bucket.key?.[keyName(index)], column));
      for (const accumulator of findOrCreateGroup(storedKeys).accumulators) accumulator.add(bucket);
    }
  }
  return [...groups.values()];
}

async function* fetchBucketPages(
  { dsl, pageSize }: SqlPlan,
  search: SearchFunction,
): AsyncGenerator<Bucket[]> {
  const request = structuredClone(dsl);
  const composite = get(request, `aggs.${GROUPS_AGGREGATION}.composite`) as Dsl | undefined;
  let bucketCount = 0;
  for (;;) {
    const aggregation = (await search(request)).aggregations?.[GROUPS_AGGREGATION];
    if (!aggregation) throw new Error('The search response has no aggregation');
    // A query with no composite sources uses a `filter` aggregation, which is itself the only bucket.
    const buckets = aggregation.buckets ?? [aggregation];
    bucketCount += buckets.length;
    if (bucketCount > MAX_BUCKETS) throw sqlError('sql.tooManyGroups', { max: MAX_BUCKETS });
    yield buckets;
    if (!composite || buckets.length < pageSize) return;
    composite['after'] = aggregation.after_key;
  }
}
