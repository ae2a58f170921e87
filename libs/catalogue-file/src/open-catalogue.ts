import { Refusal, type RefusedRow } from '@huojia/model';
import { isEqual } from 'es-toolkit';
import { KeyCensus } from './keys/key-census';
import { checkShape, swallowsRows } from './rows/check-shape';
import { readColumns } from './rows/columns';
import { readIdentity, readRow, type FileRow, type Layout } from './rows/read-row';
import { decode } from './sheet/decode';
import { findHeader, fromHeader } from './sheet/find-header';
import { hasMoreRows } from './sheet/has-more-rows';
import { readRecords, unclosedQuote, type SheetRecord } from './sheet/read-records';
import { UnreadableFile } from './unreadable-file';
import { Warnings } from './warnings';

export const MAX_FILE_BYTES = 500_000_000;
const MAX_ROWS = 2_000_000;
const TOO_MANY_ROWS = 'The file has more than 2 million rows. Split it.';

export type Entry = FileRow | RefusedRow;

export interface Catalogue {
  rowCount: number;
  attributeNames: string[];
  /** Complete once `entries` has been read to its end. */
  warnings: Warnings;
  entries: AsyncIterable<Entry>;
}

/**
 * Checks the whole of a plain catalogue file, so that a broken one is refused before anything changes.
 * @param readBytes Starts the file from its beginning. It is read several times, and never held in memory.
 */
export async function openCatalogue(
  readBytes: () => AsyncIterable<Uint8Array>,
  encoding = 'utf-8',
): Promise<Catalogue> {
  const text = (): AsyncIterable<string> => decode(readBytes(), encoding);
  const header = await findHeader(text());
  if (await hasMoreRows(fromHeader(text(), header), MAX_ROWS + 1)) throw new UnreadableFile(TOO_MANY_ROWS);
  const warnings = new Warnings();
  for (const line of header.noteLines) warnings.add('text above the header is ignored', line);
  const layout: Layout = { ...readColumns(header, warnings), delimiter: header.delimiter };

  // The header may come again further down, where files were joined.
  const isRow = ({ cells }: SheetRecord): boolean =>
    cells.some((cell) => /[^\s\p{Cc}]/u.test(cell)) && !isEqual(cells, header.cells);
  async function* rows(): AsyncGenerator<SheetRecord[]> {
    for await (const records of readRecords(fromHeader(text(), header), header.delimiter, header.line)) {
      yield records.filter(isRow);
    }
  }

  let rowCount = 0;
  const census = await KeyCensus.take(async (visit) => {
    rowCount = 0;
    for await (const records of rows()) {
      rowCount += records.length;
      if (rowCount > MAX_ROWS) throw new UnreadableFile(TOO_MANY_ROWS);
      for (const record of records) {
        if (swallowsRows(record, layout)) throw unclosedQuote(record.line);
        visit(readIdentity(record, layout), record.line);
      }
    }
  });
  if (rowCount === 0) warnings.add('there are no rows below the header', header.line);

  async function* entries(): AsyncGenerator<Entry> {
    for await (const records of rows()) {
      for (const record of records) {
        const row = checkShape(record, layout, warnings) ?? readKeyedRow(record, layout, census, warnings);
        yield row instanceof Refusal ? { line: record.line, reason: row.message } : row;
      }
    }
  }
  return {
    rowCount,
    attributeNames: layout.attributes.map(({ name }) => name),
    warnings,
    entries: entries(),
  };
}

function readKeyedRow(
  record: SheetRecord,
  layout: Layout,
  census: KeyCensus,
  warnings: Warnings,
): FileRow | Refusal {
  const identity = readIdentity(record, layout);
  const row = readRow(record, identity, layout, warnings);
  if (row instanceof Refusal) return row;
  const keys = census.ownKeys(identity, record.line);
  if (keys instanceof Refusal) return keys;
  if (keys?.includes('code') === false) {
    warnings.add('the code is on other rows too; each row is kept as a SKU of its own', record.line);
  }
  return keys ? { ...row, keys } : row;
}
