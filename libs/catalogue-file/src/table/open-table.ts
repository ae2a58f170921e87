import { problem } from '@huojia/messages';
import { decode, detectEncoding } from '../sheet/decode';
import { isWorkbook } from '../sheet/read-workbook';
import type { Table } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import type { Warnings } from '../warnings';
import { openCsv } from './csv-table';
import type { HeaderRules } from './find-header';
import { openWorkbook } from './workbook-table';

const HEAD_BYTES = 200_000;

/** Streams the file's bytes from the beginning. */
export type ReadBytes = () => AsyncIterable<Uint8Array>;

/** Detects the file's format and encoding, and finds its header. */
export async function openTable(
  readBytes: ReadBytes,
  { encoding, sheet, rules }: { encoding?: string; sheet?: string; rules: HeaderRules },
  warnings: Warnings,
): Promise<Table> {
  const head = await readUpTo(readBytes(), HEAD_BYTES);
  if (isWorkbook(head)) return openWorkbook(await readUpTo(readBytes()), sheet, rules, warnings);
  if (sheet !== undefined) throw new UnreadableFileError(problem('file.hasNoSheets', {}));
  const decoder = encoding ?? (await detectEncoding(head));
  return openCsv(() => decode(readBytes(), decoder), rules, warnings);
}

async function readUpTo(bytes: AsyncIterable<Uint8Array>, limit = Infinity): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= limit) break;
  }
  return new Uint8Array(await new Blob(chunks.map((chunk) => chunk.slice())).arrayBuffer());
}
