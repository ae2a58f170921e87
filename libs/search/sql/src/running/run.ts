import { isEqual, memoize, uniqBy } from 'es-toolkit';
import { get } from 'es-toolkit/compat';
import { SqlError } from '../sql-error';
import type { Dsl } from '../table';
import { GROUPS } from '../translating/aggregations';
import { isRowTerm, type RowTerm, type Term } from '../translating/terms';
import type { SqlPlan } from '../translating/translate';
import { Tally, type Bucket } from './tally';
import { compareValues, show, toStored, valueOf, type Value } from './values';

const MAX_ROWS = 100_000;
const MAX_BUCKETS = 500_000;

export interface SearchResponse {
  hits: { hits: { _source?: unknown; sort?: unknown[] }[] };
  aggregations?: Record<string, Bucket & { buckets?: Bucket[]; after_key?: unknown }>;
}

/** Every call must see the same snapshot, and fail rather than answer in part. */
export type SearchFunction = (dsl: Dsl) => Promise<SearchResponse>;

interface Group {
  keys: Value[];
  tallies: Tally[];
}

/** All the rows of the answer, or none. */
export async function executePlan(
  plan: SqlPlan,
  search: SearchFunction,
): Promise<{ columns: string[]; rows: Value[][] }> {
  const { outputs, grouping } = plan;
  const rows = await (grouping ? readGroups(plan, grouping, search) : readRows(plan, search));
  return { columns: outputs.map(({ name }) => name), rows };
}

const shown = (term: RowTerm, stored: Value, zone: string): Value =>
  show(term, valueOf(term, stored, zone), zone);

function checkSize({ length }: readonly unknown[]): void {
  if (length > MAX_ROWS)
    throw new SqlError('The answer has more than 100,000 rows. Narrow it, or add a LIMIT');
}

/** Not with `from`, which the engines refuse past their window. */
async function readRows(
  { dsl, outputs, offset, limit = Infinity, pageSize, timeZone }: SqlPlan,
  search: SearchFunction,
): Promise<Value[][]> {
  const rows: Value[][] = [];
  const terms = outputs.map(({ term }) => term).filter(isRowTerm);
  let after: unknown;
  for (let read = 0; rows.length < limit;) {
    const size = Math.min(pageSize, offset + limit - read);
    const skipped = read + size <= offset && { _source: false };
    const { hits } = (await search({ ...dsl, ...skipped, from: 0, size, search_after: after })).hits;
    for (const { _source } of hits.slice(Math.max(0, offset - read)))
      rows.push(
        terms.map((term) => shown(term, toStored(get(_source, term.column.field), term.column), timeZone)),
      );
    checkSize(rows);
    if (hits.length < size) break;
    [read, after] = [read + size, hits.at(-1)?.sort];
  }
  return rows;
}

async function readGroups(
  plan: SqlPlan,
  grouping: NonNullable<SqlPlan['grouping']>,
  search: SearchFunction,
): Promise<Value[][]> {
  const { keys, aggregates, having, order, isDistinct } = grouping;
  const groups = new Map<string, Group>();
  const groupOf = (values: Value[]): Group => {
    // Several buckets may be one group: the values between two edges, or the hour that a change of clocks repeats.
    const id = JSON.stringify(
      keys.map((key, place) =>
        key.kind === 'column' ? values[place] : shown(key, values[place] ?? null, plan.timeZone),
      ),
    );
    const group = groups.get(id) ?? {
      keys: values,
      tallies: aggregates.map((each, place) => new Tally(each, `value${place}`)),
    };
    groups.set(id, group);
    return group;
  };
  // With no GROUP BY there is one row, even of nothing.
  if (keys.length === 0) groupOf([]);
  for await (const buckets of pagesOfBuckets(plan, search)) {
    for (const bucket of buckets) {
      const values = keys.map(({ column }, place) => toStored(bucket.key?.[`key${place}`], column));
      for (const tally of groupOf(values).tallies) tally.add(bucket);
    }
  }

  const readerOf = memoize((term: Term): ((group: Group) => Value) => {
    const wanted = [term, { kind: 'column', column: term.column }];
    const among: Term[] = isRowTerm(term) ? keys : aggregates;
    const place =
      wanted.map((each) => among.findIndex((other) => isEqual(other, each))).find((found) => found >= 0) ??
      -1;
    return (group) =>
      isRowTerm(term)
        ? valueOf(term, group.keys[place] ?? null, plan.timeZone)
        : (group.tallies[place]?.value ?? null);
  });
  const rows = [...groups.values()]
    .filter((group) => !having || having((term) => readerOf(term)(group)))
    .map((group) => ({ group, rank: order.map(({ term }) => readerOf(term)(group)) }))
    .sort((one, other) => {
      for (const [place, { isDescending }] of order.entries()) {
        const difference = compareValues(one.rank[place] ?? null, other.rank[place] ?? null);
        if (difference !== 0) return isDescending ? -difference : difference;
      }
      return 0;
    })
    .map(({ group }) => plan.outputs.map(({ term }) => readerOf(term)(group)));
  const answer = (isDistinct ? uniqBy(rows, (row) => JSON.stringify(row)) : rows).slice(
    plan.offset,
    plan.offset + (plan.limit ?? Infinity),
  );
  checkSize(answer);
  return answer.map((row) =>
    plan.outputs.map(({ term }, place) => show(term, row[place] ?? null, plan.timeZone)),
  );
}

async function* pagesOfBuckets({ dsl, pageSize }: SqlPlan, search: SearchFunction): AsyncGenerator<Bucket[]> {
  const request = structuredClone(dsl);
  const composite = get(request, `aggs.${GROUPS}.composite`) as Dsl | undefined;
  for (let read = 0; ;) {
    const found = (await search(request)).aggregations?.[GROUPS];
    if (!found) throw new Error('The engine gave no groups');
    const buckets = found.buckets ?? [found];
    read += buckets.length;
    if (read > MAX_BUCKETS)
      throw new SqlError('There are more than 500,000 groups and distinct values. Narrow the query');
    yield buckets;
    if (!composite || buckets.length < pageSize) return;
    composite['after'] = found.after_key;
  }
}
