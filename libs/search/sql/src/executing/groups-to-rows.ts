import { isEqual, memoize, uniqBy } from 'es-toolkit';
import { isScalar, type BoundExpression } from '../binding/bound-expression';
import type { Grouping, SortKey, SqlPlan } from '../translating/sql-plan';
import { compareValues, type Value } from '../values/compare';
import { evaluateScalar } from './evaluate';
import type { Group } from './fetch-groups';

type Evaluator = (group: Group) => Value;

/** Applies HAVING, ORDER BY, the select list, DISTINCT and LIMIT, in that order. The values are not yet formatted. */
export function groupsToRows(groups: readonly Group[], plan: SqlPlan, grouping: Grouping): Value[][] {
  const { having, order, isDistinct } = grouping;
  const evaluatorOf = memoize((expression: BoundExpression) =>
    createEvaluator(expression, grouping, plan.timeZone),
  );
  const rows = groups
    .filter((group) => !having || having((expression) => evaluatorOf(expression)(group)))
    .map((group) => ({ group, sortValues: order.map(({ expression }) => evaluatorOf(expression)(group)) }))
    .sort((a, b) => compareSortValues(a.sortValues, b.sortValues, order))
    .map(({ group }) => plan.outputs.map(({ expression }) => evaluatorOf(expression)(group)));
  const distinctRows = isDistinct ? uniqBy(rows, (row) => JSON.stringify(row)) : rows;
  return distinctRows.slice(plan.offset, plan.offset + (plan.limit ?? Infinity));
}

function createEvaluator(
  expression: BoundExpression,
  { keys, aggregates }: Grouping,
  zone: string,
): Evaluator {
  if (!isScalar(expression)) {
    const index = aggregates.findIndex((aggregate) => isEqual(aggregate, expression));
    return (group) => group.accumulators[index]?.result ?? null;
  }
  // A scalar is either a group key itself, or a function of a column that is one.
  const ownIndex = keys.findIndex((key) => isEqual(key, expression));
  const index =
    ownIndex >= 0
      ? ownIndex
      : keys.findIndex((key) => isEqual(key, { kind: 'column', column: expression.column }));
  return (group) => evaluateScalar(expression, group.storedKeys[index] ?? null, zone);
}

function compareSortValues(a: readonly Value[], b: readonly Value[], order: readonly SortKey[]): number {
  for (const [index, { isDescending }] of order.entries()) {
    const difference = compareValues(a[index] ?? null, b[index] ?? null);
    if (difference !== 0) return isDescending ? -difference : difference;
  }
  return 0;
}
