/** Turns what Elasticsearch returns into SQL's results, in three steps: decode, evaluate and format. */
import { DateTime } from 'luxon';
import { resultTypeOf, type BoundExpression, type Scalar } from '../binding/bound-expression';
import type { Column } from '../table';
import type { Value } from '../values/compare';
import { PERIOD_FORMATS } from '../values/times';
import { fromWide } from '../values/wide-numbers';

const DEFAULT_TIME_FORMAT = 'yyyy-MM-dd HH:mm:ss.SSS';

/** Converts a document's field, a bucket's key or a metric to the column's stored units. */
export function decodeValue(raw: unknown, { type }: Column): Value {
  if (raw === undefined || raw === null) return null;
  if (typeof raw !== 'string') return Number(raw);
  return type === 'time' ? Date.parse(raw) : raw;
}

/** Computes a scalar expression from the stored value of its column. */
export function evaluateScalar(scalar: Scalar, stored: Value, zone: string): Value {
  // MySQL's INTERVAL returns -1 for NULL.
  if (scalar.kind === 'interval')
    return stored === null ? -1 : scalar.boundaries.filter((boundary) => boundary <= Number(stored)).length;
  if (typeof stored !== 'number') return stored;
  if (scalar.kind === 'column') return stored / 10 ** (scalar.column.decimals ?? 0);
  if (scalar.kind === 'histogram')
    return Number((Math.floor(stored / scalar.width) * scalar.factor).toFixed(4));
  const time = DateTime.fromMillis(stored, { zone });
  return scalar.period === 'year' ? time.year : time.startOf(scalar.period).toMillis();
}

/** Formats times and wide numbers as text, and leaves other values unchanged. */
export function formatValue(expression: BoundExpression, value: Value, zone: string): Value {
  const { decimals, asDate, format = DEFAULT_TIME_FORMAT } = expression.column ?? {};
  const type = resultTypeOf(expression);
  if (typeof value === 'string' && type === 'wide') {
    if (!asDate) return fromWide(value, decimals);
    // Luxon keeps only milliseconds, so the last three digits are appended to its output.
    const microseconds = value.slice(-3);
    const milliseconds = Number((BigInt(fromWide(value)) - BigInt(microseconds)) / 1000n);
    return formatTime(milliseconds, asDate.format ?? format, zone) + microseconds;
  }
  if (typeof value !== 'number' || type !== 'time') return value;
  return formatTime(value, expression.kind === 'period' ? PERIOD_FORMATS[expression.period] : format, zone);
}

export function evaluateAndFormat(scalar: Scalar, stored: Value, zone: string): Value {
  return formatValue(scalar, evaluateScalar(scalar, stored, zone), zone);
}

function formatTime(milliseconds: number, format: string, zone: string): string {
  return DateTime.fromMillis(milliseconds, { zone, locale: 'en' }).toFormat(format);
}
