import { problem } from '@huojia/messages';
import { scaledFloor, toWide } from '@huojia/search/sql';
import { quoteName } from '../source/source-table';
import { TableError } from '../table-error';
import {
  fieldNameOf,
  hasExactField,
  isWideNumber,
  MAX_DOUBLE_DIGITS,
  MAX_TERM_BYTES,
  NAMESPACE,
  type MirrorColumn,
} from './mirror-column';

const LENGTH_UP_TO_MILLISECONDS = 'yyyy-MM-dd HH:mm:ss.SSS'.length;

/** Every column is selected as text, so that no digit is lost on the way. */
export function toSelectExpression({ name, type }: MirrorColumn): string {
  return `CAST(${quoteName(name)}${type === 'bit' ? ' + 0' : ''} AS CHAR)`;
}

/**
 * @param values the result of `toSelectExpression` for each column
 * @param utcOffset the offset of the MySQL server's time zone, such as `+08:00`
 */
export function rowToDocument(
  id: string,
  values: readonly unknown[],
  columns: readonly MirrorColumn[],
  utcOffset: string,
): object {
  const ordinary: [string, unknown][] = [];
  const exact: [string, unknown][] = [];
  columns.forEach((column, index) => {
    const field = fieldNameOf(column);
    const text = values[index] as string | null;
    const value = text === null ? null : toOrdinaryValue(text, column, utcOffset);
    ordinary.push([field, value]);
    if (text !== null && value !== null && hasExactField(column))
      exact.push([field, toExactValue(text, value, column)]);
  });
  return { ...Object.fromEntries(ordinary), [NAMESPACE]: { key: id, exact: Object.fromEntries(exact) } };
}

function toOrdinaryValue(text: string, column: MirrorColumn, utcOffset: string): string | number | null {
  if (column.kind === 'time') {
    const localTime = column.type === 'date' ? `${text}T00:00:00` : text.replace(' ', 'T');
    return isRealDate(text) ? localTime + utcOffset : null;
  }
  if (column.isLarge) return text;
  if (!fitsMapping(text, column))
    throw new TableError(problem('tableIndex.badSource', { kind: 'largerValue', column: column.name }));
  return column.kind === 'text' ? text : Number(text);
}

/** MySQL can store dates that do not exist, such as 0000-00-00 and the 31st of February. */
function isRealDate(text: string): boolean {
  return new Date(`${text.slice(0, 10)}T00:00Z`).getUTCDate() === Number(text.slice(8, 10));
}

/** A large value may have been written after the column was inspected. */
function fitsMapping(text: string, { kind, decimals }: MirrorColumn): boolean {
  if (kind === 'text') return Buffer.byteLength(text) <= MAX_TERM_BYTES;
  return kind === 'float' || Math.abs(Number(text)) * 10 ** decimals <= 10 ** MAX_DOUBLE_DIGITS;
}

function toExactValue(text: string, ordinaryValue: string | number, column: MirrorColumn): string | number {
  if (isWideNumber(column)) return toWide(text, column.decimals);
  if (column.kind === 'decimal') return Number(scaledFloor(text, column.decimals).floor);
  const milliseconds = BigInt(Date.parse(String(ordinaryValue)));
  const microseconds = BigInt(text.slice(LENGTH_UP_TO_MILLISECONDS).padEnd(3, '0'));
  return toWide(String(milliseconds * 1000n + microseconds));
}
