import type { SearchedColumns, TableSearchResult } from '@huojia/search/table';
import { grouped } from '../meter';
import { printable } from '../printable';

const SHOWN_LENGTH = 60;

const shortened = (text: string): string =>
  printable(Array.from(text.trim()).slice(0, SHOWN_LENGTH).join(''));

/** Each row's title, and the line of its text that has most of the query's characters. */
export function describeHits(
  query: string,
  { total, hits }: TableSearchResult,
  { title, text }: SearchedColumns,
): string {
  const characters = [...new Set(query.toLowerCase())];
  const likeness = (line: string): number =>
    characters.filter((each) => line.toLowerCase().includes(each)).length;
  const rows = hits.map(({ id, row }) => {
    const cell = (column = ''): string =>
      ['string', 'number'].includes(typeof row[column]) ? String(row[column]) : '';
    const lines = text.flatMap((column) => cell(column).split('\n'));
    const line = lines.reduce((best, each) => (likeness(each) > likeness(best) ? each : best), '');
    return `${printable(String(id))}  ${shortened(cell(title))}${line && `\n    ${shortened(line)}`}`;
  });
  return [...rows, '', `${grouped(total)} ${total === 1 ? 'row matches' : 'rows match'}`]
    .join('\n')
    .trimStart();
}
