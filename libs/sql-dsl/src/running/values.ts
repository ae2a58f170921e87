import { DateTime } from 'luxon';
import type { Comparison } from '../parsing/select';
import type { Column } from '../table';
import { fromWide, PERIOD_FORMATS } from '../translating/literals';
import type { RowTerm, Term } from '../translating/terms';

/** A time is in milliseconds until it is shown, and a boolean is 0 or 1. */
export type Value = string | number | null;

export function typeOf(term: Term): Column['type'] {
  if (term.kind === 'period') return term.period === 'year' ? 'number' : 'time';
  return (['column', 'MIN', 'MAX'].includes(term.kind) ? term.column?.type : undefined) ?? 'number';
}

/** From a document's field, a group's key or a metric to whole stored units. */
export function toStored(found: unknown, { type }: Column): Value {
  if (found === undefined || found === null) return null;
  if (typeof found !== 'string') return Number(found);
  return type === 'time' ? Date.parse(found) : found;
}

export function valueOf(term: RowTerm, stored: Value, zone: string): Value {
  if (term.kind === 'steps')
    return stored === null ? -1 : term.edges.filter((edge) => edge <= Number(stored)).length;
  if (typeof stored !== 'number') return stored;
  if (term.kind === 'column') return stored / 10 ** (term.column.decimals ?? 0);
  if (term.kind === 'band') return Number((Math.floor(stored / term.width) * term.factor).toFixed(4));
  const time = DateTime.fromMillis(stored, { zone });
  return term.period === 'year' ? time.year : time.startOf(term.period).toMillis();
}

export function show(term: Term, value: Value, zone: string): Value {
  if (typeof value === 'string' && typeOf(term) === 'wide') return fromWide(value, term.column?.decimals);
  if (typeof value !== 'number' || typeOf(term) !== 'time') return value;
  const format =
    term.kind === 'period' ? PERIOD_FORMATS[term.period] : (term.column?.format ?? 'yyyy-MM-dd HH:mm:ss.SSS');
  const milliseconds = Math.floor(value);
  const finer = term.column?.asDate ? String(Math.round((value - milliseconds) * 1000)).padStart(3, '0') : '';
  return DateTime.fromMillis(milliseconds, { zone, locale: 'en' }).toFormat(format) + finer;
}

/** NULL is the least. Text goes by code point, as the engine and a binary collation have it. */
export function compareValues(one: Value, other: Value): number {
  if (one === null || other === null) return Number(other === null) - Number(one === null);
  if (typeof one === 'number' || typeof other === 'number') return Number(one) - Number(other);
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return (one.codePointAt(at) ?? -1) - (other.codePointAt(at) ?? -1);
}

export function holds(order: number, operator: Comparison): boolean {
  return operator.includes(order === 0 ? '=' : order < 0 ? '<' : '>');
}
