import type { SearchedColumns, TableSearchResult } from '@huojia/search/table';
import { printable } from '../../terminal/printable';
import { formatCount } from '../../terminal/progress-bar';

const SHOWN_LENGTH = 60;

const truncate = (text: string): string => printable(Array.from(text.trim()).slice(0, SHOWN_LENGTH).join(''));

/** Formats each hit as its title, and the line of its text that contains most of the query's characters. */
export function formatHits(
  query: string,
  { total, hits }: TableSearchResult,
  { title, text }: SearchedColumns,
): string {
  const characters = [...new Set(query.toLowerCase())];
  const overlap = (line: string): number =>
    characters.filter((each) => line.toLowerCase().includes(each)).length;
  const rows = hits.map(({ id, row }) => {
    const cell = (column = ''): string =>
      ['string', 'number'].includes(typeof row[column]) ? String(row[column]) : '';
    const lines = text.flatMap((column) => cell(column).split('\n'));
    const line = lines.reduce((best, each) => (overlap(each) > overlap(best) ? each : best), '');
    return `${printable(String(id))}  ${truncate(cell(title))}${line && `\n    ${truncate(line)}`}`;
  });
  return [...rows, '', `${formatCount(total)} ${total === 1 ? 'row matches' : 'rows match'}`]
    .join('\n')
    .trimStart();
}
