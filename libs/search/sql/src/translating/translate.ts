import { isEqual, uniqWith } from 'es-toolkit';
import { spell, type Expression, type Select } from '../parsing/select';
import { SqlError, unsupported } from '../sql-error';
import type { Dsl, Table } from '../table';
import { toAggregation, type Grouping } from './aggregations';
import { groupsWhere, type GroupTest } from './having';
import { isRowTerm, isSameName, Terms, type Aggregate, type Term } from './terms';
import { allOf, rowsWhere } from './where';

const MAX_TERMS = 100;

interface Output {
  name: string;
  term: Term;
}

export interface SqlPlan {
  /** The first request. `run` sends it again for each further page. */
  dsl: Dsl;
  pageSize: number;
  timeZone: string;
  outputs: Output[];
  offset: number;
  limit?: number;
  /** What is left to do with the engine's groups. */
  grouping?: Grouping & {
    having?: GroupTest;
    order: { term: Term; isDescending: boolean }[];
    isDistinct: boolean;
  };
}

export function translate(select: Select, table: Table, pageSize = 5000): SqlPlan {
  const terms = new Terms(table, select);
  const outputs = select.columns.flatMap(({ expression, alias }): Output[] => {
    if (spell(expression) !== '*') return [{ name: alias ?? spell(expression), term: terms.of(expression) }];
    return (table.columns ?? []).map((column) => ({ name: column.name, term: { kind: 'column', column } }));
  });
  if (outputs.length + select.groupBy.length + select.orderBy.length > MAX_TERMS)
    throw new SqlError(`The query shows, groups or orders by more than ${MAX_TERMS} things`);
  const termOf = (expression: Expression): Term =>
    outputNamed(expression, outputs)?.term ?? terms.of(expression);
  const order = select.orderBy.map(({ expression, isDescending }) => ({
    term: termOf(expression),
    isDescending,
  }));
  const query = allOf([
    ...(table.filter ? [table.filter] : []),
    ...(select.where ? [rowsWhere(select.where, terms)] : []),
  ]);
  const { offset, limit, isDistinct } = select;
  const plan = { pageSize, timeZone: table.timeZone, outputs, offset, limit };

  const used = [...outputs, ...order].map(({ term }) => term);
  const aggregates = select.groupBy.length > 0 || select.having !== undefined || !used.every(isRowTerm);
  const selectsAll = select.columns.some(({ expression }) => spell(expression) === '*');
  if (!aggregates && !isDistinct) {
    const fields = outputs.flatMap(({ term }) => term.column?.field ?? []);
    const _source = selectsAll && !table.columns ? undefined : [...new Set(fields)];
    const size = Math.min(limit ?? pageSize, pageSize);
    return { ...plan, dsl: { query, _source, sort: toSort(order, table), from: offset, size } };
  }
  if (selectsAll && !table.columns)
    throw unsupported('* with DISTINCT or groups, on a table whose columns are not known');

  // In GROUP BY and HAVING, MySQL takes a name for the column before it takes it for an alias.
  const columnNamed = (expression: Expression): Term | undefined => {
    const column = table.columns?.find(
      ({ name }) => expression.kind === 'name' && isSameName(name, expression.name),
    );
    return column && terms.of(expression);
  };
  const grouped = aggregates
    ? select.groupBy.map((each) => columnNamed(each) ?? termOf(each))
    : outputs.map(({ term }) => term);
  if (!grouped.every(isRowTerm)) throw new SqlError('GROUP BY cannot hold COUNT, SUM, AVG, MIN or MAX');
  // All else follows from the table's key.
  const isByKey = grouped.some(({ kind, column }) => kind === 'column' && column.field === table.key);
  const keys = uniqWith([...grouped, ...(isByKey ? used.filter(isRowTerm) : [])], isEqual);
  const isKey = (term?: Term): boolean => keys.some((key) => isEqual(key, term));
  const having =
    select.having &&
    groupsWhere(
      select.having,
      (expression) => {
        const term =
          isKey(columnNamed(expression)) || expression.kind === 'number'
            ? terms.of(expression)
            : termOf(expression);
        used.push(term);
        return term;
      },
      table.timeZone,
    );
  const stray = used
    .filter(isRowTerm)
    .find((term) => !isKey(term) && !isKey({ kind: 'column', column: term.column }));
  if (stray && aggregates)
    throw new SqlError(`${stray.column.name} must be in GROUP BY, or inside COUNT, SUM, AVG, MIN or MAX`);
  if (isDistinct && !order.every(({ term }) => outputs.some((output) => isEqual(output.term, term))))
    throw new SqlError('With DISTINCT, ORDER BY can only use what is selected');
  const grouping: Grouping = {
    keys,
    aggregates: uniqWith(
      used.filter((term): term is Aggregate => !isRowTerm(term)),
      isEqual,
    ),
  };
  if (grouping.aggregates.length > MAX_TERMS)
    throw new SqlError(`The query has more than ${MAX_TERMS} aggregates`);
  // Each aggregate of text adds a bucket to each group, and the engines allow 65,535.
  const size = Math.min(pageSize, Math.floor(60_000 / (1 + grouping.aggregates.length)));
  return {
    ...plan,
    pageSize: size,
    dsl: { query, size: 0, aggs: toAggregation(grouping, table.timeZone, size) },
    grouping: { ...grouping, having, order, isDistinct },
  };
}

/** By its alias, or by its place from 1. */
function outputNamed(expression: Expression, outputs: readonly Output[]): Output | undefined {
  if (expression.kind === 'name' && !expression.table)
    return outputs.find(({ name }) => isSameName(name, expression.name));
  if (expression.kind !== 'number') return undefined;
  const output = outputs[Number(expression.text) - 1];
  if (!output) throw new SqlError(`There is no column number ${expression.text}`);
  return output;
}

function toSort(order: readonly { term: Term; isDescending: boolean }[], { key }: Table): Dsl[] {
  const sort = uniqWith(order, (one, other) => isEqual(one.term, other.term)).map(
    ({ term, isDescending }) => {
      if (term.kind !== 'column')
        throw unsupported('Ordering single rows by a day or a band', 'Order by the column itself');
      // NULL is the least value, as in MySQL. The engine's own stand-in for it has more digits than a page's cursor keeps.
      const isLong = term.column.type === 'number' || term.column.type === 'time';
      const missing = isLong ? Number.MIN_SAFE_INTEGER : isDescending ? '_last' : '_first';
      return { [term.column.field]: { order: isDescending ? 'desc' : 'asc', missing } };
    },
  );
  return key === undefined || sort.some((each) => key in each)
    ? sort
    : [...sort, { [key]: { order: 'asc' } }];
}
