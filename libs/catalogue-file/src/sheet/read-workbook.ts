import { problem } from '@huojia/messages';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { CellValue, Sheet } from 'hucre';
import { UnreadableFileError } from '../unreadable-file-error';
import { MAX_FILE_BYTES, type SheetRecord } from './table';

/**
 * A workbook that unpacks to more than this is streamed, without its formats and merged cells. Reading those takes
 * about twenty times the unpacked size in memory.
 */
const MAX_BYTES_WITH_FORMATS = 20_000_000;
/** Excel keeps 15 digits of a number, and writes zeros for the rest. */
const MIN_ROUNDED_NUMBER = 1e15;
/**
 * Matches an empty cell that has a reference, such as r="B7". A cell without one must stay, because the next cell's
 * position is counted from it.
 */
const EMPTY_CELL = /<(?:\w+:)?c (?=[^<>]*\br=")[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g;

export interface Worksheet {
  name: string;
  records: () => AsyncIterable<SheetRecord> | Iterable<SheetRecord>;
}

const isZip = (head: Uint8Array): boolean => String.fromCharCode(...head.subarray(0, 4)) === 'PK\x03\x04';
const isOldExcel = (head: Uint8Array): boolean =>
  String.fromCharCode(...head.subarray(0, 4)) === '\xd0\xcf\x11\xe0';
export const isWorkbook = (head: Uint8Array): boolean => isZip(head) || isOldExcel(head);

/** Returns the workbook's visible sheets. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  const { read, readXlsx, streamXlsxRows } = await import('hucre');
  const size = isZip(bytes) ? unpackedSize(bytes) : 0;
  if (size > MAX_FILE_BYTES)
    throw new UnreadableFileError(problem('file.workbookTooLarge', { megabytes: MAX_FILE_BYTES / 1e6 }));

  if (size <= MAX_BYTES_WITH_FORMATS) {
    const visible = (
      await read(isZip(bytes) ? withoutEmptyCells(bytes) : bytes, { readStyles: true })
    ).sheets.filter((sheet) => !sheet.hidden && !sheet.veryHidden);
    return visible.map((sheet) => ({ name: sheet.name, records: () => toDisplayedRecords(sheet) }));
  }
  if (dependsOnFormats(bytes)) throw new UnreadableFileError(problem('file.workbookNeedsFormats', {}));
  const names: string[] = [];
  const collectName = ({
    name,
    hidden,
    veryHidden,
  }: {
    name: string;
    hidden?: boolean;
    veryHidden?: boolean;
  }): boolean => {
    if (!hidden && !veryHidden) names.push(name);
    return false;
  };
  await readXlsx(bytes, { sheets: collectName });
  async function* streamed(sheet: string): AsyncGenerator<SheetRecord> {
    for await (const { index, values } of streamXlsxRows(bytes, { sheet }))
      yield { line: index + 1, cells: values.map(toCell) };
  }
  return names.map((name) => ({ name, records: () => streamed(name) }));
}

/** Sums the sizes in the archive's directory, without unpacking anything. */
function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      size += originalSize;
      return false;
    },
  });
  return size;
}

/**
 * Removes empty cells, because the reader allocates a grid up to the last cell. That cell may hold only formatting, and
 * be a million rows below the data.
 */
function withoutEmptyCells(bytes: Uint8Array): Uint8Array {
  const parts = unzipSync(bytes);
  for (const [name, part] of Object.entries(parts)) {
    if (!/^xl\/worksheets\/[^/]+\.xml$/.test(name)) continue;
    parts[name] = strToU8(strFromU8(part).replace(EMPTY_CELL, ''));
  }
  return zipSync(parts, { level: 0 });
}

/**
 * Whether the workbook has merged rows or zero-padded formats. Only the end of each part is read, where merges are
 * listed.
 */
function dependsOnFormats(bytes: Uint8Array): boolean {
  const parts = unzipSync(bytes, {
    filter: ({ name }) => /^xl\/(styles|worksheets\/[^/]+)\.xml$/.test(name),
  });
  const endings = Object.values(parts).map((part) =>
    new TextDecoder().decode(part.subarray(-MAX_BYTES_WITH_FORMATS / 10)),
  );
  return endings.some((xml) => /formatCode="00+"|mergeCell ref="[A-Z]+(\d+):[A-Z]+(?!\1")\d+"/.test(xml));
}

function toDisplayedRecords({ rows, cells, merges = [] }: Sheet): SheetRecord[] {
  const records = rows.map((values, row) => ({
    line: row + 1,
    cells: values.map((value, column) => {
      // The format 00000 is how a spreadsheet keeps the zeros of the code 00417.
      const format = typeof value === 'number' ? cells?.get(`${row},${column}`)?.style?.numFmt : undefined;
      return toCell(value).padStart(format && /^0+$/.test(format) ? format.length : 0, '0');
    }),
  }));
  // A cell that is merged downwards, such as a brand beside its goods, applies to each of those rows.
  for (const { startRow, endRow, startCol } of merges) {
    const value = records[startRow]?.cells[startCol] ?? '';
    for (const record of records.slice(startRow + 1, endRow + 1)) {
      if (record.cells.some(Boolean)) record.cells[startCol] = value;
    }
  }
  return records;
}

function toCell(value: CellValue): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10);
  if (typeof value === 'number' && Math.abs(value) >= MIN_ROUNDED_NUMBER)
    return value.toExponential().toUpperCase();
  return String(value ?? '');
}
