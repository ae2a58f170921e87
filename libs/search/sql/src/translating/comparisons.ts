/** Translates the comparison of a column with literals to term and range queries. */
import { DateTime } from 'luxon';
import type { Scalar } from '../binding/bound-expression';
import type { ComparisonOperator, NonNullLiteral } from '../parsing/ast';
import { sqlError } from '../sql-error';
import type { Column, Dsl } from '../table';
import { requireString } from '../values/compare';
import { parseNumber, toStoredRange, type StoredRange } from '../values/numbers';
import { parsePeriod, parseTime } from '../values/times';
import { encodeWideLiteral } from '../values/wide-numbers';
import { anyOf } from './bool-queries';

/** Each time in an IN list becomes a range clause, and Elasticsearch allows 1,024 clauses. */
const MAX_TIMES_IN_LIST = 500;
const RANGE_OPERATORS = { '<': 'lt', '<=': 'lte', '>': 'gt', '>=': 'gte' };
/** The other types are stored as integers, so a literal may fall between two stored values. */
const DIRECTLY_COMPARABLE: readonly Column['type'][] = ['text', 'untyped', 'float', 'wide'];

type Subject = Extract<Scalar, { kind: 'column' | 'period' }>;

/** Matches the rows for which the comparison holds with any of the literals. */
export function translateComparison(
  subject: Subject,
  operator: ComparisonOperator,
  literals: readonly NonNullLiteral[],
  zone: string,
): Dsl {
  const { column } = subject;
  if (column.type === 'time' && literals.length > MAX_TIMES_IN_LIST)
    throw sqlError('sql.tooManyTimes', { max: MAX_TIMES_IN_LIST });
  if (subject.kind === 'column' && DIRECTLY_COMPARABLE.includes(column.type)) {
    const values = literals.map((literal) => toFieldValue(literal, column, zone));
    return compareWithValues(column.field, operator, values);
  }
  const ranges = literals.map(({ text }) => rangeEqualTo(subject, text, zone));
  return compareWithRanges(subject, operator, ranges);
}

function toFieldValue(literal: NonNullLiteral, column: Column, zone: string): string | number {
  if (column.type === 'text') return requireString(literal, column.name);
  if (column.type === 'float') return parseNumber(literal.text);
  if (column.type === 'wide') return encodeWideLiteral(literal.text, column, zone);
  const number = Number(literal.text);
  return literal.kind === 'number' && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : literal.text;
}

function compareWithValues(field: string, operator: ComparisonOperator, values: (string | number)[]): Dsl {
  if (operator !== '=')
    return anyOf(values.map((value) => ({ range: { [field]: { [RANGE_OPERATORS[operator]]: value } } })));
  return values.length === 1 ? { term: { [field]: values[0] } } : { terms: { [field]: values } };
}

/** Returns the stored values for which the subject equals the literal, such as every millisecond of a day. */
function rangeEqualTo(subject: Subject, text: string, zone: string): StoredRange {
  if (subject.kind === 'column') {
    if (subject.column.type !== 'time') return toStoredRange(text, subject.column.decimals ?? 0);
    const time = parseTime(text, zone).toMillis();
    return [time, time + 1];
  }
  if (subject.period === 'year') {
    const startOfYear = (year: number): number =>
      DateTime.fromObject({ year: Math.min(Math.max(year, 1), 9999) }, { zone }).toMillis();
    return toStoredRange(text, 0).map(startOfYear) as StoredRange;
  }
  const start = parsePeriod(text, zone, subject.period);
  return [start.toMillis(), start.endOf(subject.period).toMillis() + 1];
}

function compareWithRanges(
  { kind, column }: Subject,
  operator: ComparisonOperator,
  ranges: StoredRange[],
): Dsl {
  const { field, type } = column;
  const bounds = ranges.map(([start, end]): { gte?: number; lt?: number } => {
    if (operator === '=') return { gte: start, lt: end };
    if (operator === '<' || operator === '<=') return { lt: operator === '<' ? start : end };
    return { gte: operator === '>' ? end : start };
  });
  if (type === 'boolean') {
    const isInBounds = (bit: number): boolean => bounds.some(({ gte = 0, lt = 2 }) => bit >= gte && bit < lt);
    return anyOf([0, 1].filter(isInBounds).map((bit) => ({ term: { [field]: bit === 1 } })));
  }
  if (kind === 'column' && type === 'number' && operator === '=')
    return { terms: { [field]: ranges.flatMap(([start, end]) => (end > start ? start : [])) } };
  const format = (value?: number): unknown =>
    value === undefined || type === 'number' ? value : new Date(value).toISOString();
  return anyOf(bounds.map(({ gte, lt }) => ({ range: { [field]: { gte: format(gte), lt: format(lt) } } })));
}
