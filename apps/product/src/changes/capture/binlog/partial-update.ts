/**
 * With `binlog_row_value_options=PARTIAL_JSON`, MySQL logs every update in a format of its own, whether or not its table
 * has a JSON column. Each after-image starts with options, and may hold a JSON column as a list of differences.
 */
import type { ColumnInfo, TableMapEntry } from '@vlasky/zongji';
import { ByteReader } from './byte-reader';
import { EVENT_TYPE, HEADER } from './event-header';
import { JSON_TYPE, skipValue } from './skip-value';

const HAS_PARTIAL_JSON = 1;
/** A length of two, and the literal `null` in MySQL's binary JSON. */
const JSON_NULL = Buffer.from([2, 0, 0, 0, 4, 0]);

/**
 * Rewrites a PARTIAL_UPDATE_ROWS_EVENT as an ordinary update whose JSON columns are null, since capture needs only ids.
 * Returns undefined for a table that is not among `tables`. Neither event has a checksum.
 */
export function toOrdinaryUpdate(
  event: Buffer,
  tables: Readonly<Record<number, TableMapEntry>>,
): Buffer | undefined {
  const reader = new ByteReader(event, HEADER.size);
  const columns = tables[reader.integer(6)]?.columns;
  if (!columns) return undefined;
  reader.bytes(2); // Flags.
  reader.bytes(reader.integer(2) - 2); // Extra data, whose length counts itself.
  reader.packedInteger(); // The number of columns.
  const columnsBefore = readPresentColumns(reader, columns);
  const columnsAfter = readPresentColumns(reader, columns);
  const jsonColumns = columns.filter(({ type }) => type === JSON_TYPE).length;

  const parts = [reader.readSince(0)];
  while (!reader.isAtEnd) {
    parts.push(...readImage(reader, columnsBefore));
    if (reader.packedInteger() & HAS_PARTIAL_JSON) reader.bitmap(jsonColumns);
    parts.push(...readImage(reader, columnsAfter));
  }
  const update = Buffer.concat(parts);
  update.writeUInt8(EVENT_TYPE.updateRows, HEADER.typeAt);
  return update;
}

function readPresentColumns(reader: ByteReader, columns: readonly ColumnInfo[]): ColumnInfo[] {
  const isPresent = reader.bitmap(columns.length);
  return columns.filter((_, index) => isPresent(index));
}

function readImage(reader: ByteReader, columns: readonly ColumnInfo[]): Buffer[] {
  const parts: Buffer[] = [];
  let start = reader.offset;
  const isNull = reader.bitmap(columns.length);
  for (const [index, column] of columns.entries()) {
    if (isNull(index)) continue;
    const isJson = column.type === JSON_TYPE;
    if (isJson) parts.push(reader.readSince(start), JSON_NULL);
    skipValue(reader, column);
    if (isJson) start = reader.offset;
  }
  return [...parts, reader.readSince(start)];
}
