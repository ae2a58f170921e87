/** Detects hand-edited CSV that parses, but not into the cells that its author meant. */
import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { LINE_BREAK } from '../sheet/read-csv';
import type { SheetRecord } from '../sheet/table';
import type { Warnings } from '../warnings';
import { toPrice } from './numbers';
import type { RowLayout } from './read-row';

const ONE_LINE_FIELDS = [
  'sku',
  'barcode',
  'variantId',
  'product',
  'title',
  'brand',
  'price',
  'stock',
  'image',
] as const;

/** Rejects a row whose cells may have shifted out of their columns. */
export function checkShape(
  { line, cells, error }: SheetRecord,
  layout: RowLayout,
  warnings: Warnings,
): Rejection | undefined {
  const { width, delimiter, unnamed } = layout;
  if (error !== undefined) return new Rejection(error);
  if (unnamed.some((index) => cells[index]?.trim()) || (!delimiter && cells.slice(width).some(Boolean))) {
    warnings.add(problem('row.cellWithoutHeader', {}), line);
  }
  if (!delimiter) return undefined;
  // This applies even if the extra cells are empty. An unquoted price of `2,499.00` shifts an empty last cell past the
  // header, and would be imported as 2.
  if (cells.length > width)
    return new Rejection(problem('row.tooManyCells', { cells: cells.length, width, delimiter }));
  const whole = findSplitPrice(cells, layout);
  if (whole) return new Rejection(problem('cell.splitPrice', { cell: whole }, 'price'));

  if (cells.length < width - unnamed.length) warnings.add(problem('row.tooFewCells', {}), line);
  return undefined;
}

/** Finds an unquoted `2,499.00` in a row that omits its last cells, and so is not too long despite the extra comma. */
function findSplitPrice(
  cells: readonly string[],
  { delimiter, fields, unnamed }: RowLayout,
): string | undefined {
  if (delimiter !== ',' || fields.price === undefined) return undefined;
  const next = fields.price + 1;
  const mayHoldAnAmount = !unnamed.includes(next) && !Object.values(fields).includes(next);
  const joined = `${cells[fields.price] ?? ''},${cells[next] ?? ''}`;
  return !mayHoldAnAmount && /^\D?[1-9]\d{0,2},\d{3}\.\d\d?$/.test(joined) ? joined : undefined;
}

/** Whether an unclosed quote has run on to a later one, taking the rows between into a single cell. */
export function hasUnclosedQuote({ cells }: SheetRecord, { width, delimiter, fields }: RowLayout): boolean {
  if (!delimiter) return false;
  return cells.some((cell, index) => {
    if (!cell.includes('\n') && !cell.includes('\r')) return false;
    if (cell.split(delimiter).length < width) return false;
    if (ONE_LINE_FIELDS.some((field) => fields[field] === index)) return true;
    // A description may have line breaks and commas of its own. Two signs distinguish swallowed rows from a
    // description: the parser keeps the opening quote of a badly closed cell, and prose rarely has a price in the price
    // column's position.
    const { price } = fields;
    const isPriced = (line: string): boolean =>
      price !== undefined && typeof toPrice(line.split(delimiter)[price] ?? '', false) === 'number';
    return cell.startsWith('"') && cell.split(LINE_BREAK).slice(1).some(isPriced);
  });
}
