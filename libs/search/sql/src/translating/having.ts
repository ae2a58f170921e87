import { resultTypeOf, type BoundExpression } from '../binding/bound-expression';
import { toSql, type Condition, type Expression, type Literal, type Predicate } from '../parsing/ast';
import { unsupported } from '../sql-error';
import { evaluateComparison, requireString, type Value } from '../values/compare';
import { parseNumber } from '../values/numbers';
import { parsePeriod, parseTime } from '../values/times';
import { encodeWideLiteral } from '../values/wide-numbers';
import type { GroupPredicate } from './sql-plan';

type Bind = (expression: Expression) => BoundExpression;

/**
 * Compiles HAVING to a function with SQL's three-valued logic. It runs in memory, because Elasticsearch cannot filter
 * the buckets of a composite aggregation while paging through them.
 */
export function compileHaving(condition: Condition, bind: Bind, zone: string): GroupPredicate {
  if (condition.kind === 'not') {
    const operand = compileHaving(condition.operand, bind, zone);
    return (evaluate) => {
      const result = operand(evaluate);
      return result === null ? null : !result;
    };
  }
  if ('operands' in condition) {
    const operands = condition.operands.map((operand) => compileHaving(operand, bind, zone));
    // One true operand decides an OR, and one false operand decides an AND.
    const decisive = condition.kind === 'or';
    return (evaluate) => {
      const results = operands.map((operand) => operand(evaluate));
      if (results.includes(decisive)) return decisive;
      return results.includes(null) ? null : !decisive;
    };
  }
  return compilePredicate(condition, bind(condition.subject), zone);
}

function compilePredicate(predicate: Predicate, subject: BoundExpression, zone: string): GroupPredicate {
  const toValue = (literal: Literal): Value =>
    convertLiteral(literal, subject, toSql(predicate.subject), zone);
  switch (predicate.kind) {
    case 'isNull':
      return (evaluate) => evaluate(subject) === null;
    case 'like':
    case 'match':
      throw unsupported('textSearchInHaving', predicate.kind.toUpperCase());
    case 'in': {
      const values = new Set(predicate.values.map(toValue));
      return (evaluate) => {
        const actual = evaluate(subject);
        if (actual === null) return null;
        if (values.has(actual)) return true;
        return values.has(null) ? null : false;
      };
    }
    case 'compare': {
      const value = toValue(predicate.value);
      return (evaluate) => {
        const actual = evaluate(subject);
        return actual === null || value === null
          ? null
          : evaluateComparison(actual, predicate.operator, value);
      };
    }
  }
}

/** Converts a literal to the type of the expression that it is compared with. */
function convertLiteral(literal: Literal, subject: BoundExpression, subjectSql: string, zone: string): Value {
  if (literal.kind === 'null') return null;
  const type = resultTypeOf(subject);
  if (type === 'text') return requireString(literal, subjectSql);
  if (type === 'untyped' && literal.kind === 'string') return literal.text;
  if (type === 'wide' && subject.column) return encodeWideLiteral(literal.text, subject.column, zone);
  if (type !== 'time') return parseNumber(literal.text);
  const time =
    subject.kind === 'period'
      ? parsePeriod(literal.text, zone, subject.period)
      : parseTime(literal.text, zone);
  return time.toMillis();
}
