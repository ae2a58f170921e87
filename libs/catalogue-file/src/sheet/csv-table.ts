import { CsvError, parse } from 'csv-parse/sync';
import { maxBy } from 'es-toolkit';
import type { ColumnMap } from '../rows/column-map';
import { UnreadableFileError } from '../unreadable-file-error';
import type { Warnings } from '../warnings';
import { blankHeader, findHeader, LINES_SEARCHED } from './find-header';
import { hasMoreRows } from './has-more-rows';
import { csvOptions, LINE_BREAK, readRecords, withoutPaddedQuotes } from './read-records';
import { MAX_ROWS, saysSomething, TOO_MANY_ROWS, type SheetRecord, type Table } from './table';

const DELIMITERS = [',', ';', '\t', '|', '，'];
const CHARACTERS_SEARCHED = 200_000;

/** The delimiter is what stands between the header's names. */
export async function openCsv(
  text: () => AsyncIterable<string>,
  map: ColumnMap,
  warnings: Warnings,
): Promise<Table> {
  let head = '';
  for await (const chunk of text()) {
    head += chunk;
    if (head.length >= CHARACTERS_SEARCHED) break;
  }
  if (head.trim() === '') throw new UnreadableFileError('The file is empty.');

  const ends = Array.from(head.matchAll(LINE_BREAK), (found) => found.index + found[0].length);
  const starts = [0, ...ends].slice(0, LINES_SEARCHED);
  function* readings(): Generator<SheetRecord & { delimiter: string }> {
    for (const [index, offset] of starts.entries()) {
      for (const delimiter of DELIMITERS) {
        yield {
          line: index + 1,
          delimiter,
          cells: firstRecords(head.slice(offset), delimiter, 1)[0]?.cells ?? [],
        };
      }
    }
  }
  const { delimiter, ...header } = findHeader(readings(), map) ?? withoutHeader(head, map);

  const firstLine = Math.max(header.line, 1);
  for (const [index, offset] of starts.slice(0, firstLine - 1).entries()) {
    if (/[\p{L}\p{N}]/u.test(head.slice(offset, starts[index + 1])))
      warnings.add('text above the header is ignored', index + 1);
  }
  // Notes are skipped unparsed: a quote in one must not swallow the header.
  const body = (): AsyncIterable<string> => skipping(text(), starts[firstLine - 1] ?? 0);
  if (await hasMoreRows(body(), MAX_ROWS + 1)) throw new UnreadableFileError(TOO_MANY_ROWS);
  return {
    header,
    delimiter,
    async *records() {
      for await (const records of readRecords(body(), delimiter, firstLine))
        yield records.filter(({ line }) => line > header.line);
    },
  };
}

/** With no names to go by, the delimiter is the one that most rows have most of. */
function withoutHeader(head: string, map: ColumnMap): SheetRecord & { delimiter: string } {
  const usualWidth = (records: readonly SheetRecord[]): number =>
    records.map(({ cells }) => cells.length).sort((one, other) => one - other)[records.length >> 2] ?? 0;
  const readings = DELIMITERS.map((delimiter) => ({
    delimiter,
    records: firstRecords(head, delimiter, LINES_SEARCHED).filter(saysSomething),
  }));
  const { delimiter = ',', records = [] } = maxBy(readings, (each) => usualWidth(each.records)) ?? {};
  return { ...blankHeader(records, map), delimiter };
}

function firstRecords(text: string, delimiter: string, count: number): SheetRecord[] {
  const records: SheetRecord[] = [];
  const keep = (cells: string[]): string[] => {
    records.push({ line: records.length + 1, cells: cells.map(withoutPaddedQuotes) });
    return cells;
  };
  try {
    parse(text, { ...csvOptions(delimiter), to: count, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
  return records;
}

async function* skipping(text: AsyncIterable<string>, characters: number): AsyncGenerator<string> {
  let toSkip = characters;
  for await (const chunk of text) {
    if (toSkip < chunk.length) yield chunk.slice(toSkip);
    toSkip = Math.max(0, toSkip - chunk.length);
  }
}
