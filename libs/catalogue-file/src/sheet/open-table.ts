import type { ColumnMap } from '../rows/column-map';
import { UnreadableFileError } from '../unreadable-file-error';
import type { Warnings } from '../warnings';
import { openCsv } from './csv-table';
import { decode, encodingOf } from './decode';
import { isWorkbook } from './read-workbook';
import type { Table } from './table';
import { openWorkbook } from './workbook-table';

const HEAD_BYTES = 200_000;

/** Starts the file from its beginning. */
export type ReadBytes = () => AsyncIterable<Uint8Array>;

export async function openTable(
  readBytes: ReadBytes,
  { encoding, sheet, map }: { encoding?: string; sheet?: string; map: ColumnMap },
  warnings: Warnings,
): Promise<Table> {
  const head = await gather(readBytes(), HEAD_BYTES);
  if (isWorkbook(head)) return openWorkbook(await gather(readBytes()), sheet, map, warnings);
  if (sheet !== undefined) throw new UnreadableFileError('--sheet is for workbooks, and this file is text.');
  const decoder = encoding ?? (await encodingOf(head));
  return openCsv(() => decode(readBytes(), decoder), map, warnings);
}

async function gather(bytes: AsyncIterable<Uint8Array>, enough = Infinity): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= enough) break;
  }
  return new Uint8Array(await new Blob(chunks.map((chunk) => chunk.slice())).arrayBuffer());
}
