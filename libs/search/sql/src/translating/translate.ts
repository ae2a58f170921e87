import { isEqual, uniq, uniqWith } from 'es-toolkit';
import { Binder } from '../binding/binder';
import type { Select } from '../parsing/ast';
import { sqlError, unsupported } from '../sql-error';
import type { Dsl, Table } from '../table';
import { buildAggregations } from './aggregations';
import { allOf } from './bool-queries';
import { isAggregateQuery, planGrouping } from './grouping';
import { bindSelectList, bindWithOutputs, isStar, MAX_EXPRESSIONS } from './select-list';
import type { SortKey, SqlPlan } from './sql-plan';
import { translateWhere } from './where';

/** Elasticsearch allows 65,535 buckets in one response. */
const MAX_BUCKETS_PER_PAGE = 60_000;

/** Translates a SELECT to a search for hits or, if it groups its rows, to a composite aggregation. */
export function translate(select: Select, table: Table, pageSize = 5000): SqlPlan {
  const binder = new Binder(table, select);
  const outputs = bindSelectList(select, binder);
  if (outputs.length + select.groupBy.length + select.orderBy.length > MAX_EXPRESSIONS)
    throw sqlError('sql.tooManyTerms', { max: MAX_EXPRESSIONS });
  const order = select.orderBy.map(({ expression, isDescending }) => ({
    expression: bindWithOutputs(expression, outputs, binder),
    isDescending,
  }));
  const query = allOf([
    ...(table.filter ? [table.filter] : []),
    ...(select.where ? [translateWhere(select.where, binder)] : []),
  ]);
  const { offset, limit } = select;
  const common = { timeZone: table.timeZone, outputs, attributes: [...binder.attributes], offset, limit };
  const selectsUnknownColumns = !table.columns && select.columns.some(({ expression }) => isStar(expression));

  if (!select.isDistinct && !isAggregateQuery(select, outputs, order)) {
    const fields = uniq(outputs.flatMap(({ expression }) => expression.column?.field ?? []));
    const dsl = {
      query,
      _source: selectsUnknownColumns ? undefined : fields,
      sort: translateSort(order, table),
      from: offset,
      size: Math.min(limit ?? pageSize, pageSize),
    };
    return { ...common, pageSize, dsl };
  }

  if (selectsUnknownColumns) throw unsupported('starInGroups');
  const grouping = planGrouping(select, outputs, order, binder);
  // Each MIN or MAX of a keyword adds a bucket to every group.
  const groupsPerPage = Math.min(
    pageSize,
    Math.floor(MAX_BUCKETS_PER_PAGE / (1 + grouping.aggregates.length)),
  );
  const dsl = { query, size: 0, aggs: buildAggregations(grouping, table.timeZone, groupsPerPage) };
  return { ...common, pageSize: groupsPerPage, dsl, grouping };
}

/** Ends the sort with the table's unique key, so that `search_after` neither skips nor repeats a row. */
function translateSort(order: readonly SortKey[], { key }: Table): Dsl[] {
  const sort = uniqWith(order, (a, b) => isEqual(a.expression, b.expression)).map(translateSortKey);
  return key === undefined || sort.some((field) => key in field)
    ? sort
    : [...sort, { [key]: { order: 'asc' } }];
}

function translateSortKey({ expression, isDescending }: SortKey): Dsl {
  if (expression.kind !== 'column') throw unsupported('orderByBucket');
  const { field, type } = expression.column;
  // NULL is the smallest value, as in MySQL. For a `long` field, the sort value that `_first` and `_last` produce has
  // too many digits to survive as a JavaScript number in a `search_after` cursor.
  const nullsPosition = isDescending ? '_last' : '_first';
  const missing = type === 'number' || type === 'time' ? Number.MIN_SAFE_INTEGER : nullsPosition;
  return { [field]: { order: isDescending ? 'desc' : 'asc', missing } };
}
