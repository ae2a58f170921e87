/** How each of MySQL's types is mapped, stored and shown. */
import type { estypes } from '@elastic/elasticsearch';
import { scaledFloor, toWide, type Column } from '@huojia/search/sql';
import { quoted, type SourceColumn, type SourceTable } from '../source-table';
import { TableError } from '../table-error';

/** Lucene's limit for one term. */
const MAX_TERM_BYTES = 32_766;
const KINDS = {
  whole: 'tinyint smallint mediumint int bigint year bit',
  decimal: 'decimal',
  float: 'float double',
  time: 'date datetime timestamp',
  text: 'char varchar tinytext text mediumtext longtext enum set json time uuid inet4 inet6',
};
const MAY_OUTGROW = ['bigint', 'bit', 'decimal', 'varchar', 'text', 'mediumtext', 'longtext', 'json'];
const SECOND_FORMATS = ['', '.uuu', '.uu', '.SSS'];

/** Under this name a document holds what SQL needs beside the table's own columns. */
export const OURS = 'huojia';

export interface Mirrored extends Pick<SourceColumn, 'name' | 'type' | 'decimals'> {
  kind: keyof typeof KINDS;
  /** Some value has more digits than a double holds, or more bytes than a term may. */
  isLarge: boolean;
}

const kindOf = (type: string): Mirrored['kind'] | undefined =>
  (Object.keys(KINDS) as Mirrored['kind'][]).find((kind) => KINDS[kind].split(' ').includes(type));

/** The engine reads a dot as nesting and a star as a wildcard, and has names of its own that start with `_`. */
const fieldOf = ({ name }: Mirrored): string =>
  name.replace(
    new RegExp(`[.*%[\\]]|^_|^h(?=${OURS.slice(1)}$)`, 'g'),
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );

const hasMicroseconds = ({ kind, decimals }: Mirrored): boolean => kind === 'time' && decimals > 3;
const isWide = ({ kind, isLarge }: Mirrored): boolean => isLarge && kind !== 'text';
const hasExactTwin = (column: Mirrored): boolean =>
  column.kind === 'decimal' || isWide(column) || hasMicroseconds(column);

/** Binary and spatial columns cannot. */
export const canBeMirrored = ({ type }: SourceColumn): boolean => kindOf(type) !== undefined;

/** Those of the named columns that can be mirrored, in the table's order. */
export async function surveyColumns(source: SourceTable, names: readonly string[]): Promise<Mirrored[]> {
  const columns = source.columns.flatMap(({ name, type, decimals }) => {
    const kind = kindOf(type);
    return kind && names.includes(name)
      ? { name, type, decimals: kind === 'float' ? 0 : decimals, kind }
      : [];
  });
  const outgrown = columns.map(({ name, type, decimals, kind }) => {
    if (!MAY_OUTGROW.includes(type)) return '0';
    if (kind === 'text') return `MAX(LENGTH(CONVERT(${quoted(name)} USING utf8mb4))) > ${MAX_TERM_BYTES}`;
    return `MAX(ABS(${quoted(name)} * 1e0)) >= 1e${15 - decimals}`;
  });
  const found = await source.summarise([...outgrown, 'COUNT(*)']);
  return columns.map((column, place) => ({ ...column, isLarge: found[place] === 1 }));
}

/** As text, so that no digit is lost on the way. */
export const toExpression = ({ name, type }: Mirrored): string =>
  `CAST(${quoted(name)}${type === 'bit' ? ' + 0' : ''} AS CHAR)`;

export function toMapping(columns: readonly Mirrored[]): Record<string, estypes.MappingProperty> {
  const own = ({ kind, isLarge }: Mirrored): estypes.MappingProperty => {
    if (kind === 'text')
      return isLarge ? { type: 'keyword', index: false, doc_values: false } : { type: 'keyword' };
    if (kind === 'time') return { type: 'date' };
    return isLarge ? { type: 'keyword' } : { type: kind === 'whole' ? 'long' : 'double' };
  };
  const twins = columns
    .filter(hasExactTwin)
    .map(
      (column) =>
        [fieldOf(column), { type: isWide(column) || hasMicroseconds(column) ? 'keyword' : 'long' }] as const,
    );
  return {
    ...Object.fromEntries(columns.map((column) => [fieldOf(column), own(column)])),
    [OURS]: { properties: { key: { type: 'keyword' }, exact: { properties: Object.fromEntries(twins) } } },
  };
}

/** @param offset of the server's time zone, such as `+08:00` */
export function toDocument(
  key: string,
  cells: readonly unknown[],
  columns: readonly Mirrored[],
  offset: string,
): object {
  const own: [string, unknown][] = [];
  const exact: [string, unknown][] = [];
  columns.forEach((column, place) => {
    const text = cells[place] as string | null;
    const value = text === null ? null : toValue(text, column, offset);
    own.push([fieldOf(column), value]);
    if (text !== null && value !== null && hasExactTwin(column))
      exact.push([fieldOf(column), toExact(text, value, column)]);
  });
  return { ...Object.fromEntries(own), [OURS]: { key, exact: Object.fromEntries(exact) } };
}

function toValue(text: string, column: Mirrored, offset: string): string | number | null {
  const { name, kind, type, decimals, isLarge } = column;
  if (kind === 'time') {
    const time = `${type === 'date' ? `${text}T00:00:00` : text.replace(' ', 'T')}${offset}`;
    // Such as 0000-00-00, or a 31st of February: MySQL keeps them, but they are no times.
    return new Date(`${text.slice(0, 10)}T00:00Z`).getUTCDate() === Number(text.slice(8, 10)) ? time : null;
  }
  if (isLarge) return text;
  const fits =
    kind === 'text'
      ? Buffer.byteLength(text) <= MAX_TERM_BYTES
      : kind === 'float' || Math.abs(Number(text)) * 10 ** decimals <= 1e15;
  if (!fits)
    throw new TableError(`${name} has just got a larger value than any before. Run the command again.`);
  return kind === 'text' ? text : Number(text);
}

function toExact(text: string, value: string | number, column: Mirrored): string | number {
  if (isWide(column)) return toWide(text, column.decimals);
  if (column.kind === 'decimal') return Number(scaledFloor(text, column.decimals).floor);
  return toWide(`${BigInt(Date.parse(String(value))) * 1000n + BigInt(text.slice(23).padEnd(3, '0'))}`);
}

export function toSqlColumn(column: Mirrored): Column {
  const { name, kind, type, decimals, isLarge } = column;
  const own = { name, field: fieldOf(column) };
  const twin = { name, field: `${OURS}.exact.${own.field}`, decimals };
  if (kind === 'text') return { ...own, type: 'text', isUnindexed: isLarge };
  if (isLarge) return { ...twin, type: 'wide' };
  if (kind !== 'time')
    return kind === 'float'
      ? { ...own, type: 'float' }
      : { ...(kind === 'decimal' ? twin : own), type: 'number' };
  const format =
    type === 'date' ? 'yyyy-MM-dd' : `yyyy-MM-dd HH:mm:ss${SECOND_FORMATS[Math.min(decimals, 3)] ?? ''}`;
  const asDate: Column = { ...own, type: 'time', format };
  return hasMicroseconds(column) ? { ...twin, type: 'wide', decimals: 0, asDate } : asDate;
}
