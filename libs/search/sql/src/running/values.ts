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
  const { decimals, asDate, format = 'yyyy-MM-dd HH:mm:ss.SSS' } = term.column ?? {};
  const spell = (milliseconds: number, tokens = format): string =>
    DateTime.fromMillis(milliseconds, { zone, locale: 'en' }).toFormat(tokens);
  if (typeof value === 'string' && typeOf(term) === 'wide') {
    if (!asDate) return fromWide(value, decimals);
    const finer = value.slice(-3);
    return spell(Number((BigInt(fromWide(value)) - BigInt(finer)) / 1000n), asDate.format) + finer;
  }
  if (typeof value !== 'number' || typeOf(term) !== 'time') return value;
  return spell(value, term.kind === 'period' ? PERIOD_FORMATS[term.period] : format);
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
