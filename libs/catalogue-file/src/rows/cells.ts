/** Parses text cells, such as codes, URLs and category paths, as people type them. */
import {
  toCellParagraphs as toParagraphs,
  toCellText as toText,
  UNCATEGORISED,
  type CategoryNames,
  type Rejection,
} from '@huojia/contracts';
import type { Problem } from '@huojia/messages';
import { maxBy, uniq } from 'es-toolkit';
import { unescapeCell } from './spreadsheet-escaping';

/** A separator that is part of a name is escaped with a backslash, as WooCommerce escapes commas. */
const PATH_TOKEN = /\\[,|>＞\\]|[^,|>＞\\\r\n]+|./gs;

/** Shortens a cell for a message. */
export const excerpt = (cell: string): string =>
  cell.length > 40 ? `${cell.slice(0, 40).toWellFormed()}…` : cell;

/** Names the column of a cell that was rejected. */
export const inColumn = (field: string, { problems }: Rejection): Problem[] =>
  problems.map((each) => ({ ...each, field }));

export { toParagraphs, toText };

/** Parses a code. Some systems export one as `="00417"`, to keep a spreadsheet from dropping the leading zeros. */
export function toCode(cell: string): string {
  return toText(unescapeCell(cell.replace(/^="(.*)"$/, '$1')));
}

/** Splits a cell that holds one value a line. */
export const toLines = (cell: string): string[] =>
  uniq(
    cell
      .split(/[\r\n]/)
      .map(toText)
      .filter(Boolean),
  );

/** Splits a list of URLs. A URL may contain a comma, so a comma separates only before whitespace or another URL. */
export function toUrls(cell: string): string[] {
  return cell
    .split(/[\r\n]|[,;|，；](?:\s+|(?=https?:\/\/))/)
    .map(toText)
    .filter(Boolean);
}

export function escapeCategoryName(name: string): string {
  return name.replace(/[,|>＞\\]/g, '\\$&');
}

/** Returns the deepest category path in the cell, padded or shortened to three levels. */
export function toCategory(cell: string): { names: CategoryNames; wasOneOfSeveral: boolean } {
  const written: string[][] = [];
  let path: string[] = [];
  let name = '';
  for (const token of [...(cell.match(PATH_TOKEN) ?? []), ',']) {
    if (!/^[,|>＞\r\n]$/.test(token)) {
      name += token.length === 2 && token.startsWith('\\') ? token.slice(1) : token;
      continue;
    }
    path.push(toText(name));
    name = '';
    if (token === '>' || token === '＞') continue;
    written.push(path.filter(Boolean));
    path = [];
  }
  const paths = written.filter((names) => names.length > 0);
  const [first, ...rest] = maxBy(paths, (names) => names.length) ?? [];
  return {
    names: first === undefined ? UNCATEGORISED : [first, rest[0] ?? first, rest.at(-1) ?? first],
    wasOneOfSeveral: paths.some((names) => names.some((each, level) => each !== [first, ...rest][level])),
  };
}
