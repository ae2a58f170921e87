import { get } from 'es-toolkit/compat';
import { isScalar } from '../binding/bound-expression';
import { sqlError } from '../sql-error';
import type { Grouping, SqlPlan } from '../translating/sql-plan';
import type { Value } from '../values/compare';
import { decodeValue, evaluateAndFormat, formatValue } from './evaluate';
import { fetchGroups } from './fetch-groups';
import { groupsToRows } from './groups-to-rows';
import type { SearchFunction } from './search-function';

const MAX_ROWS = 100_000;

/** Returns the complete result of a query. A result that is too large is an error, and is never truncated. */
export async function executePlan(
  plan: SqlPlan,
  search: SearchFunction,
): Promise<{ columns: string[]; rows: Value[][] }> {
  const { outputs, grouping } = plan;
  const rows = await (grouping ? fetchGroupedRows(plan, grouping, search) : fetchRows(plan, search));
  return { columns: outputs.map(({ name }) => name), rows };
}

/**
 * Pages with `search_after`, even to skip an OFFSET, because Elasticsearch rejects a `from` beyond its
 * result window.
 */
async function fetchRows(plan: SqlPlan, search: SearchFunction): Promise<Value[][]> {
  const { dsl, outputs, offset, limit = Infinity, pageSize, timeZone } = plan;
  const scalars = outputs.map(({ expression }) => expression).filter(isScalar);
  const toRow = (source: unknown): Value[] =>
    scalars.map((scalar) =>
      evaluateAndFormat(scalar, decodeValue(get(source, scalar.column.field), scalar.column), timeZone),
    );

  const rows: Value[][] = [];
  let hitCount = 0;
  let cursor: unknown;
  while (rows.length < limit) {
    const size = Math.min(pageSize, offset + limit - hitCount);
    const isPageSkipped = hitCount + size <= offset;
    const request = { ...dsl, ...(isPageSkipped && { _source: false }), from: 0, size, search_after: cursor };
    const { hits } = (await search(request)).hits;
    for (const { _source } of hits.slice(Math.max(0, offset - hitCount))) rows.push(toRow(_source));
    checkRowCount(rows);
    if (hits.length < size) break;
    hitCount += size;
    cursor = hits.at(-1)?.sort;
  }
  return rows;
}

async function fetchGroupedRows(
  plan: SqlPlan,
  grouping: Grouping,
  search: SearchFunction,
): Promise<Value[][]> {
  const rows = groupsToRows(await fetchGroups(plan, grouping, search), plan, grouping);
  checkRowCount(rows);
  return rows.map((row) =>
    plan.outputs.map(({ expression }, index) => formatValue(expression, row[index] ?? null, plan.timeZone)),
  );
}

function checkRowCount({ length }: readonly unknown[]): void {
  if (length > MAX_ROWS) throw sqlError('sql.tooManyRows', { max: MAX_ROWS });
}
