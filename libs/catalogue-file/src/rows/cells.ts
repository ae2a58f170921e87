/** Cells other than numbers, as people type them. */
import { Refusal, UNCATEGORISED, type CategoryNames } from '@huojia/model';
import { maxBy } from 'es-toolkit';

const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff]/g;
const YES = new Set(['1', 'true', 'yes', 'y', '是', '上架', '在售']);
const NO = new Set(['0', 'false', 'no', 'n', '否', '下架', '停售']);
/** A comma that belongs to a name is written `\,`, as WooCommerce does. */
const BETWEEN_PATHS = /(?<!\\),|[|\r\n]/;

export function quoted(cell: string): string {
  return JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}…` : cell);
}

/** One line, without what cannot be seen, so that names which look equal are equal. */
export function toText(cell: string): string {
  if (cell === '') return cell;
  return cell
    .replace(INVISIBLE, '')
    .replace(/[\p{Cc}\u00a0]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

export function toParagraphs(cell: string): string {
  return cell.replace(/\r\n?/g, '\n').trim().normalize('NFC');
}

/** Exports write `="00417"` to keep a spreadsheet from dropping the zeros. */
export function toCode(cell: string): string {
  return toText(cell.replace(/^="(.*)"$/, '$1'));
}

/** What a spreadsheet leaves of a long code, such as 6.90123E+12. */
export function isRoundedCode(code: string): boolean {
  return /^\d([.,]\d+)?E\+\d\d$/.test(code);
}

export function toYesOrNo(text: string): boolean | Refusal {
  const word = text.normalize('NFKC').toLowerCase();
  if (YES.has(word) || NO.has(word)) return YES.has(word);
  return new Refusal(`${quoted(text)} is neither yes (1, yes, 是) nor no (0, no, 否)`);
}

/** The deepest path in the cell, brought to three levels. */
export function toCategory(cell: string): { names: CategoryNames; wasOneOfSeveral: boolean } {
  const paths = cell
    .split(BETWEEN_PATHS)
    .map((path) => path.replaceAll('\\,', ',').split(/[>＞]/).map(toText).filter(Boolean))
    .filter((path) => path.length > 0);
  const [first, ...rest] = maxBy(paths, (path) => path.length) ?? [];
  return {
    names: first === undefined ? UNCATEGORISED : [first, rest[0] ?? first, rest.at(-1) ?? first],
    wasOneOfSeveral: paths.length > 1,
  };
}
