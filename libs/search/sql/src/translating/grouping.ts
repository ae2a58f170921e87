import { isEqual, uniqWith } from 'es-toolkit';
import type { Binder } from '../binding/binder';
import { isScalar, type Aggregate, type BoundExpression } from '../binding/bound-expression';
import { isSameName } from '../binding/find-column';
import type { Expression, Select } from '../parsing/ast';
import { sqlError } from '../sql-error';
import { compileHaving } from './having';
import { bindWithOutputs, MAX_EXPRESSIONS } from './select-list';
import type { Grouping, OutputColumn, SortKey } from './sql-plan';

/** Whether the query has GROUP BY, HAVING or an aggregate function. */
export function isAggregateQuery(
  select: Select,
  outputs: readonly OutputColumn[],
  order: readonly SortKey[],
): boolean {
  const hasAggregate = [...outputs, ...order].some(({ expression }) => !isScalar(expression));
  return hasAggregate || select.groupBy.length > 0 || select.having !== undefined;
}

/** Finds the group keys and the aggregates of a query. A plain SELECT DISTINCT is grouped by all that it selects. */
export function planGrouping(
  select: Select,
  outputs: OutputColumn[],
  order: SortKey[],
  binder: Binder,
): Grouping {
  const { table } = binder;
  const { isDistinct } = select;
  const isAggregate = isAggregateQuery(select, outputs, order);
  const used = [...outputs, ...order].map(({ expression }) => expression);

  // In GROUP BY and HAVING, MySQL resolves a name to a column in preference to an alias.
  const bindIfColumn = (expression: Expression): BoundExpression | undefined => {
    const isColumn =
      expression.kind === 'name' && table.columns?.some(({ name }) => isSameName(name, expression.name));
    return isColumn ? binder.bind(expression) : undefined;
  };
  const groupBy = isAggregate
    ? select.groupBy.map(
        (expression) => bindIfColumn(expression) ?? bindWithOutputs(expression, outputs, binder),
      )
    : outputs.map(({ expression }) => expression);
  if (!groupBy.every(isScalar)) throw sqlError('sql.groupedAggregate', {});

  // Every column is functionally dependent on the table's unique key, so grouping by that key allows any of them.
  const isByUniqueKey = groupBy.some(({ kind, column }) => kind === 'column' && column.field === table.key);
  const keys = uniqWith([...groupBy, ...(isByUniqueKey ? used.filter(isScalar) : [])], isEqual);
  const isKey = (expression?: BoundExpression): boolean => keys.some((key) => isEqual(key, expression));

  const bindInHaving = (expression: Expression): BoundExpression => {
    // A number in HAVING is a value, not the position of an output column.
    const skipsOutputs = isKey(bindIfColumn(expression)) || expression.kind === 'number';
    const bound = skipsOutputs ? binder.bind(expression) : bindWithOutputs(expression, outputs, binder);
    used.push(bound);
    return bound;
  };
  const having = select.having && compileHaving(select.having, bindInHaving, table.timeZone);

  const ungrouped = used
    .filter(isScalar)
    .find((scalar) => !isKey(scalar) && !isKey({ kind: 'column', column: scalar.column }));
  if (ungrouped && isAggregate) throw sqlError('sql.ungroupedColumn', { column: ungrouped.column.name });
  const isSelected = ({ expression }: SortKey): boolean =>
    outputs.some((output) => isEqual(output.expression, expression));
  if (isDistinct && !order.every(isSelected)) throw sqlError('sql.unselectedOrder', {});

  const usedAggregates = used.filter((expression): expression is Aggregate => !isScalar(expression));
  const aggregates = uniqWith(usedAggregates, isEqual);
  if (aggregates.length > MAX_EXPRESSIONS) throw sqlError('sql.tooManyAggregates', { max: MAX_EXPRESSIONS });
  return { keys, aggregates, having, order, isDistinct };
}
