import { UnreadableFileError } from '../unreadable-file-error';
import { FIELDS, isSameHeader, meaningOf } from './headers';

/** Targets that no header names by itself. Only a person can say that a column is one of these. */
const MAP_ONLY_TARGETS = ['salePrice', 'offSale', 'ignore'] as const;

/**
 * From a target to a header, or to a column's number from 1. A target is a field, `attr:NAME`, `option:NAME`,
 * `salePrice`, `offSale`, or `ignore:` and a suffix that keeps several of those apart.
 */
export type ColumnMap = ReadonlyMap<string, string | number>;

/** Reads `title=品名,price=3`. */
export function parseColumnMap(text: string): ColumnMap {
  const map = new Map<string, string | number>();
  // A comma belongs to a header unless another pair follows it.
  for (const pair of text.split(/[,，](?=[^,，=]*=)/).filter((each) => each.trim())) {
    const [, field = '', column = ''] = /^\s*(.+?)\s*=\s*(.+?)\s*$/s.exec(pair) ?? [];
    const named = MAP_ONLY_TARGETS.find((each) => isSameHeader(each, field)) ?? meaningOf(field)?.target;
    const target = named === 'ignore' ? `ignore:${column}` : named;
    if (!target || column === '?') {
      throw new UnreadableFileError(
        `--map cannot use ${JSON.stringify(pair)}. Write FIELD=HEADER or FIELD=NUMBER, ` +
          `where FIELD is attr:NAME, option:NAME or one of ${[...FIELDS, ...MAP_ONLY_TARGETS].join(', ')}.`,
      );
    }
    if (map.has(target)) throw new UnreadableFileError(`--map names ${target} twice.`);
    map.set(target, /^[1-9]\d*$/.test(column) ? Number(column) : column);
  }
  return map;
}

export function writeColumnMap(map: ColumnMap): string {
  return [...map].map(([target, column]) => `${target.replace(/^ignore:.*/s, 'ignore')}=${column}`).join(',');
}

/** A column's header, or its number where a map could not hold the header. */
export function columnInMap(header: string, index: number): string | number {
  return /^(?!\d+$)[^=]+$/.test(header) ? header : index + 1;
}

/** As it is typed in a shell. */
export function asOption(map: string): string {
  return `--map ${/^[\p{L}\p{N}=,:_.-]*$/u.test(map) ? map : `'${map.replaceAll("'", "'\\''")}'`}`;
}
