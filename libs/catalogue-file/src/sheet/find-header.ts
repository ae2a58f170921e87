import { maxBy } from 'es-toolkit';
import { platformOf } from '../platforms/platform-of';
import { refuseUnknownWooCommerce } from '../platforms/woocommerce-translations';
import type { ColumnMap } from '../rows/column-map';
import { countKnownColumns, isSameHeader } from '../rows/headers';
import { suggestMap } from '../rows/suggest-map';
import { UnreadableFileError } from '../unreadable-file-error';
import type { SheetRecord } from './table';

export const LINES_SEARCHED = 50;
/** A row that groups the columns may stand above the one that names them. */
const LINES_AFTER_FIRST_FIND = 2;

const namesIn = (map: ColumnMap): string[] =>
  [...map.values()].filter((column) => typeof column === 'string');

function likeness(cells: readonly string[], map: ColumnMap): number {
  const names = namesIn(map);
  if (names.length > 0)
    return names.every((name) => cells.some((cell) => isSameHeader(cell, name))) ? cells.length + 2 : 0;
  return platformOf(cells) ? cells.length + 2 : countKnownColumns(cells);
}

/** @param readings The first lines in order. One may come several times, cut at different delimiters. */
export function findHeader<Reading extends SheetRecord>(
  readings: Iterable<Reading>,
  map: ColumnMap,
): Reading | undefined {
  const found: Reading[] = [];
  for (const reading of readings) {
    if (found[0] && reading.line > found[0].line + LINES_AFTER_FIRST_FIND) break;
    if (likeness(reading.cells, map) >= 2) found.push(reading);
  }
  return maxBy(found, ({ cells }) => likeness(cells, map));
}

/** Stands in for a header where the map names columns by number. Otherwise it throws, with the map to type. */
export function blankHeader(firstRecords: readonly SheetRecord[], map: ColumnMap): SheetRecord {
  const names = namesIn(map);
  if (map.size > 0 && names.length === 0) {
    const widths = firstRecords.map(({ cells }) => cells.length).sort((one, other) => one - other);
    return { line: 0, cells: Array<string>(widths[widths.length >> 1] ?? 0).fill('') };
  }
  refuseUnknownWooCommerce(firstRecords);
  const cause =
    names.length > 0
      ? `has all the headers that --map names (${names.join(', ')})`
      : 'is a header that names two known columns, such as sku,title,price or 货号,商品名称,价格';
  const { advice, suggestion } = suggestMap(firstRecords);
  throw new UnreadableFileError(`None of the first ${LINES_SEARCHED} lines ${cause}.\n${advice}`, suggestion);
}
