import type { ComparisonOperator, NonNullLiteral } from '../parsing/ast';
import { sqlError } from '../sql-error';

/** A SQL value. A boolean is 0 or 1, and a time is in epoch milliseconds until it is formatted for output. */
export type Value = string | number | null;

/** NULL sorts first. Text sorts by code point, as it does in Elasticsearch and in a binary collation. */
export function compareValues(a: Value, b: Value): number {
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  if (typeof a === 'number' || typeof b === 'number') return Number(a) - Number(b);
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

export function evaluateComparison(left: Value, operator: ComparisonOperator, right: Value): boolean {
  const order = compareValues(left, right);
  if (order === 0) return operator.includes('=');
  return operator.includes(order < 0 ? '<' : '>');
}

/** Rejects a number that is compared with text. MySQL would convert the text to a number, which an index cannot do. */
export function requireString({ kind, text }: NonNullLiteral, columnName: string): string {
  if (kind === 'string') return text;
  throw sqlError('sql.unquotedText', { column: columnName, value: text });
}
