/** Cells other than numbers, as people type them. */
import {
  toCellParagraphs as toParagraphs,
  toCellText as toText,
  UNCATEGORISED,
  type CategoryNames,
} from '@huojia/contracts';
import { maxBy } from 'es-toolkit';
import { unguard } from './guard';

/** A mark that belongs to a name has a backslash before it, as WooCommerce's commas do. */
const PATH_TOKEN = /\\[,|>＞\\]|[^,|>＞\\\r\n]+|./gs;

export function quoted(cell: string): string {
  return JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}…` : cell);
}

export { toParagraphs, toText };

/** Exports write `="00417"` to keep a spreadsheet from dropping the zeros. */
export function toCode(cell: string): string {
  return toText(unguard(cell.replace(/^="(.*)"$/, '$1')));
}

/** A URL may hold a comma, so one separates two only before the next URL or a space. */
export function toUrls(cell: string): string[] {
  return cell
    .split(/[\r\n]|[,;|，；](?:\s+|(?=https?:\/\/))/)
    .map(toText)
    .filter(Boolean);
}

export function escapeCategoryName(name: string): string {
  return name.replace(/[,|>＞\\]/g, '\\$&');
}

/** The deepest path in the cell, brought to three levels. */
export function toCategory(cell: string): { names: CategoryNames; wasOneOfSeveral: boolean } {
  const written: string[][] = [];
  let [path, name] = [[] as string[], ''];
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
