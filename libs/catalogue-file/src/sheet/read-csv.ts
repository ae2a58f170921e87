import { problem } from '@huojia/messages';
import { CsvError, parse, type Options } from 'csv-parse';
import { UnreadableFileError } from '../unreadable-file-error';
import type { SheetRecord } from './table';

export const LINE_BREAK = /\r\n|\n|\r/g;

/** Without a bound, one unclosed quote would pull the rest of the file into memory. */
const MAX_RECORD_BYTES = 4_000_000;

export function csvOptions(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    bom: true,
    // This accepts a space before a quoted cell, as in `a, "b"`.
    ltrim: true,
    // This accepts inch marks, as in `27" monitor`.
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: MAX_RECORD_BYTES,
  };
}

/**
 * Unquotes a cell that has spaces after its closing quote, as in `"b" ,`, which the parser leaves quoted. The parser's
 * own trimming option is not used, because it fails on a title like `"Best" tea`.
 */
export function withoutPaddedQuotes(cell: string): string {
  return cell.startsWith('"') ? cell.replace(/^"(.*)"[ \t]+$/s, '$1') : cell;
}

/** Parses CSV text that begins at row `firstLine` of its sheet, and yields the records in batches. */
export async function* readRecords(
  text: AsyncIterable<string>,
  delimiter: string,
  firstLine: number,
): AsyncGenerator<SheetRecord[]> {
  const records: SheetRecord[] = [];

  let line = firstLine;
  const parser = parse({
    ...csvOptions(delimiter),
    on_record: (cells: string[]) => {
      records.push({ line: line++, cells: cells.map(withoutPaddedQuotes) });
      return null;
    },
  });
  const ended = new Promise((resolve) => parser.on('error', resolve).on('end', resolve).resume());
  for await (const chunk of text) {
    if (await new Promise((resolve) => parser.write(chunk, resolve))) break;
    yield records.splice(0);
  }
  parser.end();
  const failure = await ended;
  if (failure instanceof CsvError) throw unclosedQuoteError(line);
  if (failure instanceof Error) throw failure;
  yield records;
}

export function unclosedQuoteError(line: number): UnreadableFileError {
  return new UnreadableFileError(problem('file.unclosedQuote', { line }));
}
