/** Parses and formats `--map`, with which the user says which column holds which field. */
import { chineseHeaderOf, problem } from '@huojia/messages';
import { UnreadableFileError } from '../unreadable-file-error';
import { FIELDS, isSameHeader, matchHeader } from './headers';

/** These targets are never inferred from a header. Only `--map` can assign them. */
const MAP_ONLY_TARGETS = ['salePrice', 'offSale', 'ignore'] as const;

/**
 * Maps a target to a header, or to a column number counted from 1. A target is a field, `attr:NAME`, `option:NAME`,
 * `salePrice`, `offSale`, or `ignore:` with a suffix that keeps several ignored columns apart.
 */
export type ColumnMap = ReadonlyMap<string, string | number>;

/** Reads `title=品名,price=3`. */
export function parseColumnMap(text: string): ColumnMap {
  const map = new Map<string, string | number>();
  // A comma belongs to a header unless another pair follows it.
  for (const pair of text.split(/[,，](?=[^,，=]*=)/).filter((each) => each.trim())) {
    const [, field = '', column = ''] = /^\s*(.+?)\s*=\s*(.+?)\s*$/s.exec(pair) ?? [];
    const isNamed = (target: string): boolean =>
      [target, chineseHeaderOf(target)].some((name) => isSameHeader(name, field));
    const named = MAP_ONLY_TARGETS.find(isNamed) ?? matchHeader(field)?.target;
    const target = named === 'ignore' ? `ignore:${column}` : named;
    if (!target || column === '?') {
      throw new UnreadableFileError(
        problem('columnMap.invalid', { pair, fields: [...FIELDS, ...MAP_ONLY_TARGETS] }),
      );
    }
    if (map.has(target))
      throw new UnreadableFileError(
        problem('columnMap.repeatedField', { column: target.replace(/^ignore:.*/s, 'ignore') }),
      );
    map.set(target, /^[1-9]\d*$/.test(column) ? Number(column) : column);
  }
  return map;
}

export function formatColumnMap(map: ColumnMap): string {
  return [...map].map(([target, column]) => `${target.replace(/^ignore:.*/s, 'ignore')}=${column}`).join(',');
}

/** Returns how a map refers to a column: by its header, or by its number if the header would not parse. */
export function columnInMap(header: string, index: number): string | number {
  return /^(?!\d+$)[^=]+$/.test(header) ? header : index + 1;
}
