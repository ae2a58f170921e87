import { problem } from '@huojia/messages';
import { CsvError, parse } from 'csv-parse/sync';
import { maxBy } from 'es-toolkit';
import { hasMoreRows } from '../sheet/has-more-rows';
import { csvOptions, LINE_BREAK, readRecords, withoutPaddedQuotes } from '../sheet/read-csv';
import { isNonEmpty, MAX_ROWS, TOO_MANY_ROWS, type SheetRecord, type Table } from '../sheet/table';
import { UnreadableFileError } from '../unreadable-file-error';
import type { Warnings } from '../warnings';
import { findHeader, LINES_SEARCHED, type HeaderRules } from './find-header';

const DELIMITERS = [',', ';', '\t', '|', '，'];
const CHARACTERS_SEARCHED = 200_000;

/** Opens CSV text as a table. The delimiter is the one that splits some early line into recognisable headers. */
export async function openCsv(
  text: () => AsyncIterable<string>,
  rules: HeaderRules,
  warnings: Warnings,
): Promise<Table> {
  let head = '';
  for await (const chunk of text()) {
    head += chunk;
    if (head.length >= CHARACTERS_SEARCHED) break;
  }
  if (head.trim() === '') throw new UnreadableFileError(problem('file.empty', {}));

  const ends = Array.from(head.matchAll(LINE_BREAK), (found) => found.index + found[0].length);
  const starts = [0, ...ends].slice(0, LINES_SEARCHED);
  function* candidates(): Generator<SheetRecord & { delimiter: string }> {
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
  const { delimiter, line, cells } = findHeader(candidates(), rules) ?? inferHeaderlessLayout(head, rules);

  const headerOffset = starts[line - 1] ?? 0;
  const above = rowsAbove(head.slice(0, headerOffset), delimiter);
  for (const [index, row] of above.entries())
    if (/[\p{L}\p{N}]/u.test(row)) warnings.add(problem('row.aboveHeader', {}), index + 1);
  const firstLine = above.length + 1;
  const header = { line: line === 0 ? 0 : firstLine, cells };
  // Lines above the header are skipped unparsed, because an unclosed quote in one would swallow the header.
  const body = (): AsyncIterable<string> => skipCharacters(text(), headerOffset);
  if (await hasMoreRows(body(), MAX_ROWS + 1)) throw new UnreadableFileError(TOO_MANY_ROWS);
  return {
    header,
    delimiter,
    async *records() {
      for await (const records of readRecords(body(), delimiter, firstLine))
        yield records.filter((record) => record.line > header.line);
    },
  };
}

/** Splits the text above the header into the rows that a spreadsheet shows. Excel hides a first line such as `sep=;`. */
function rowsAbove(text: string, delimiter: string): string[] {
  const shown = text.replace(/^sep=.(\r\n|\n|\r)/i, '');
  try {
    return parse(shown, csvOptions(delimiter)).map((cells) => cells.join());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return shown.split(LINE_BREAK).slice(0, -1);
  }
}

/** Without a header, the delimiter is the one that splits most rows into the most cells. */
function inferHeaderlessLayout(head: string, rules: HeaderRules): SheetRecord & { delimiter: string } {
  // The lower quartile of the rows' cell counts, so three quarters of the rows have at least this many cells.
  const usualWidth = (records: readonly SheetRecord[]): number =>
    records.map(({ cells }) => cells.length).sort((one, other) => one - other)[records.length >> 2] ?? 0;
  const candidates = DELIMITERS.map((delimiter) => ({
    delimiter,
    records: firstRecords(head, delimiter, LINES_SEARCHED).filter(isNonEmpty),
  }));
  const { delimiter = ',', records = [] } = maxBy(candidates, (each) => usualWidth(each.records)) ?? {};
  return { ...rules.blankHeader(records), delimiter };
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

async function* skipCharacters(text: AsyncIterable<string>, characters: number): AsyncGenerator<string> {
  let toSkip = characters;
  for await (const chunk of text) {
    if (toSkip < chunk.length) yield chunk.slice(toSkip);
    toSkip = Math.max(0, toSkip - chunk.length);
  }
}
