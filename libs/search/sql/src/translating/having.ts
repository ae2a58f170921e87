import { spell, type Condition, type Expression, type Literal } from '../parsing/select';
import { compareValues, holds, typeOf, type Value } from '../running/values';
import { unsupported } from '../sql-error';
import { toNumber, toTime, wideLiteral } from './literals';
import type { Term } from './terms';
import { checkIsText } from './where';

/** Null where SQL's answer is unknown. */
export type GroupTest = (valueOf: (term: Term) => Value) => boolean | null;

/** Not for the engine, which cannot filter groups that it pages through. */
export function groupsWhere(
  condition: Condition,
  termOf: (expression: Expression) => Term,
  zone: string,
): GroupTest {
  if (condition.kind === 'not') {
    const test = groupsWhere(condition.part, termOf, zone);
    return (valueOf) => {
      const verdict = test(valueOf);
      return verdict === null ? null : !verdict;
    };
  }
  if ('parts' in condition) {
    const tests = condition.parts.map((part) => groupsWhere(part, termOf, zone));
    return (valueOf) =>
      settledBy(
        condition.kind === 'or',
        tests.map((test) => test(valueOf)),
      );
  }
  const term = termOf(condition.subject);
  if (condition.kind === 'isNull') return (valueOf) => valueOf(term) === null;
  if (condition.kind === 'like' || condition.kind === 'match')
    throw unsupported(`${condition.kind.toUpperCase()} in HAVING`, 'Use it in WHERE');
  const toValue = (literal: Literal): Value => {
    if (literal.kind === 'null') return null;
    const type = typeOf(term);
    if (type === 'text') return checkIsText(literal, spell(condition.subject));
    if (type === 'untyped' && literal.kind === 'string') return literal.text;
    if (type === 'wide' && term.column) return wideLiteral(literal.text, term.column, zone);
    return type === 'time'
      ? toTime(literal.text, zone, term.kind === 'period' ? term.period : undefined).toMillis()
      : toNumber(literal.text);
  };
  if (condition.kind === 'in') {
    const values = new Set(condition.values.map(toValue));
    return (valueOf) =>
      valueOf(term) === null ? null : values.has(valueOf(term)) || (values.has(null) && null);
  }
  const value = toValue(condition.value);
  return (valueOf) =>
    valueOf(term) === null || value === null
      ? null
      : holds(compareValues(valueOf(term), value), condition.operator);
}

function settledBy(decisive: boolean, verdicts: readonly (boolean | null)[]): boolean | null {
  if (verdicts.includes(decisive)) return decisive;
  return verdicts.includes(null) ? null : !decisive;
}
