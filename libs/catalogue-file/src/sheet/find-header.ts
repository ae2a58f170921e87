import { CsvError, parse } from 'csv-parse/sync';
import { maxBy } from 'es-toolkit';
import { countKnownColumns } from '../rows/columns';
import { UnreadableFile } from '../unreadable-file';
import { ENCODING_ADVICE } from './decode';
import { csvOptions, LINE_BREAK, withoutPaddedQuotes, type SheetRecord } from './read-records';

const DELIMITERS = [',', ';', '\t', '|', '，'];
const LINES_SEARCHED = 50;
const CHARACTERS_SEARCHED = 200_000;

export interface Header extends SheetRecord {
  delimiter: string;
  /** How many characters of notes come before it. */
  offset: number;
  /** The lines among those notes that say something. */
  noteLines: number[];
}

/** The header is the first line that names two of our columns, and the delimiter is what stands between them. */
export async function findHeader(text: AsyncIterable<string>): Promise<Header> {
  let head = '';
  for await (const chunk of text) {
    head += chunk;
    if (head.length >= CHARACTERS_SEARCHED) break;
  }
  if (head.trim() === '') throw new UnreadableFile('The file is empty.');

  const starts = [0, ...Array.from(head.matchAll(LINE_BREAK), (found) => found.index + found[0].length)];
  const noteLines: number[] = [];
  for (const [index, offset] of starts.slice(0, LINES_SEARCHED).entries()) {
    const readings = DELIMITERS.map((delimiter) => ({
      delimiter,
      cells: firstRecord(head.slice(offset), delimiter),
    }));
    const best = maxBy(readings, ({ cells }) => countKnownColumns(cells));
    if (best && countKnownColumns(best.cells) >= 2) return { ...best, line: index + 1, offset, noteLines };
    if (/[\p{L}\p{N}]/u.test(head.slice(offset, starts[index + 1]))) noteLines.push(index + 1);
  }
  throw new UnreadableFile(
    `None of the first ${LINES_SEARCHED} lines is a header. It must name at least two columns, such as ` +
      `sku,title,price or 货号,商品名称,价格. The file begins ${JSON.stringify(head.slice(0, 60))}.\n` +
      `Does that look garbled? ${ENCODING_ADVICE}`,
  );
}

function firstRecord(text: string, delimiter: string): string[] {
  try {
    return parse(text, { ...csvOptions(delimiter), to: 1 })[0]?.map(withoutPaddedQuotes) ?? [];
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}

/** Notes are skipped unparsed: a quote in one must not swallow the header. */
export async function* fromHeader(text: AsyncIterable<string>, { offset }: Header): AsyncGenerator<string> {
  let toSkip = offset;
  for await (const chunk of text) {
    if (toSkip < chunk.length) yield chunk.slice(toSkip);
    toSkip = Math.max(0, toSkip - chunk.length);
  }
}
