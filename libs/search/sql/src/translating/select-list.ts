import type { Binder } from '../binding/binder';
import type { BoundExpression } from '../binding/bound-expression';
import { isSameName } from '../binding/find-column';
import { toSql, type Expression, type Select } from '../parsing/ast';
import { sqlError } from '../sql-error';
import type { OutputColumn } from './sql-plan';

/** This bounds both the expressions that a query lists and its distinct aggregates. */
export const MAX_EXPRESSIONS = 100;

export const isStar = (expression: Expression): boolean => toSql(expression) === '*';

/** Binds the selected expressions, and expands `*` to the table's columns. */
export function bindSelectList(select: Select, binder: Binder): OutputColumn[] {
  return select.columns.flatMap(({ expression, alias }): OutputColumn[] => {
    if (!isStar(expression))
      return [{ name: alias ?? toSql(expression), expression: binder.bind(expression) }];
    return (binder.table.columns ?? []).map((column) => ({
      name: column.name,
      expression: { kind: 'column', column },
    }));
  });
}

/** Binds an expression of a later clause, where it may name an output column by its alias or its position from 1. */
export function bindWithOutputs(
  expression: Expression,
  outputs: readonly OutputColumn[],
  binder: Binder,
): BoundExpression {
  if (expression.kind === 'number') {
    const output = outputs[Number(expression.text) - 1];
    if (!output) throw sqlError('sql.unknownPosition', { position: expression.text });
    return output.expression;
  }
  const aliased =
    expression.kind === 'name' && !expression.table
      ? outputs.find(({ name }) => isSameName(name, expression.name))
      : undefined;
  return aliased?.expression ?? binder.bind(expression);
}
