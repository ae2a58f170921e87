import { UnreadableFile } from '../unreadable-file';
import { FIELDS, meaningOf } from './headers';

/** From a field, `attr:NAME` or `option:NAME` to a header, or to a column's number from 1. */
export type ColumnMap = ReadonlyMap<string, string | number>;

/** Reads `title=品名,price=3`. */
export function parseColumnMap(text: string): ColumnMap {
  const map = new Map<string, string | number>();
  // A comma belongs to a header unless another pair follows it.
  for (const pair of text.split(/[,，](?=[^,，=]*=)/).filter((each) => each.trim())) {
    const [, field = '', column = ''] = /^\s*(.+?)\s*=\s*(.+?)\s*$/s.exec(pair) ?? [];
    const meaning = meaningOf(field);
    if (!meaning || column === '?') {
      throw new UnreadableFile(
        `--map cannot use ${JSON.stringify(pair)}. Write FIELD=HEADER or FIELD=NUMBER, ` +
          `where FIELD is attr:NAME, option:NAME or one of ${FIELDS.join(', ')}.`,
      );
    }
    if (map.has(meaning.target)) throw new UnreadableFile(`--map names ${meaning.target} twice.`);
    map.set(meaning.target, /^[1-9]\d*$/.test(column) ? Number(column) : column);
  }
  return map;
}

/** As it is typed in a shell. */
export function asOption(map: string): string {
  return `--map ${/^[\p{L}\p{N}=,:_.-]*$/u.test(map) ? map : `'${map.replaceAll("'", "'\\''")}'`}`;
}
