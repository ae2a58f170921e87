import { Rejection, type FileRow, type ImportAttribute, type SkuIdentity } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import type { SheetRecord } from '../sheet/table';
import type { Warnings } from '../warnings';
import { quoted, toCategory, toCode, toParagraphs, toText, toUrls } from './cells';
import type { Columns, NamedColumn } from './columns';
import { FAILED_FORMULA, isRoundedCode, TOTALS, unguard } from './guard';
import type { Field } from './headers';
import { readListed, type ListedValues } from './listed-values';
import { toCount, toPrice, toQuantity, toWeight } from './numbers';
import { toOnSale } from './shelf-words';

export type RowIdentity = Pick<FileRow, keyof SkuIdentity>;

export interface Layout extends Columns {
  delimiter?: string;
}

function cellOf<T>(
  cells: readonly string[],
  index: number | undefined,
  read: (cell: string) => T,
): T | undefined {
  return index === undefined ? undefined : read(unguard(cells[index] ?? ''));
}

const codeIn = (cells: readonly string[], index: number | undefined): string | undefined =>
  index === undefined ? undefined : toCode(cells[index] ?? '');

function valuesIn(cells: readonly string[], columns: readonly NamedColumn[]): ImportAttribute[] {
  const values: ImportAttribute[] = [];
  for (const { name, index } of columns) {
    const value = cells[index] && cellOf(cells, index, toText);
    if (value) values.push({ name, value });
  }
  return values;
}

/** Where the row has a code to be found by, a barcode that a spreadsheet has rounded is only left out. */
const hasSpareRoundedBarcode = (cells: readonly string[], { fields }: Pick<Columns, 'fields'>): boolean =>
  isRoundedCode(cells[fields.barcode ?? -1]?.trim() ?? '') && Boolean(codeIn(cells, fields.sku));

export function isWithdrawn(cells: readonly string[], { fields }: Columns): boolean {
  return (
    cellOf(cells, fields.onSale, (cell) => toOnSale(cell)) === false ||
    cellOf(cells, fields.offSale, (cell) => toOnSale(cell, false)) === false
  );
}

/** Errs towards yes, and is quick enough to ask of every row. */
export function mayGoOffSale({ cells }: SheetRecord, columns: Columns): boolean {
  const price = cells[columns.fields.price ?? -1]?.trim();
  return (Boolean(price) && !/[1-9１-９]/.test(price ?? '')) || isWithdrawn(cells, columns);
}

export const stampIn = ({ cells }: SheetRecord, { fields }: Columns): string | undefined =>
  cellOf(cells, fields.exportStamp, toText) || undefined;

/** Never fails: a row that is refused for its price still repeats its neighbour's code. */
export function readIdentity({ cells }: SheetRecord, { fields, attributes, options }: Columns): RowIdentity {
  const listed = cellOf(cells, fields.moreAttributes, readListed);
  const more = listed instanceof Rejection ? undefined : listed;
  return {
    sku: codeIn(cells, fields.sku) || undefined,
    barcode: hasSpareRoundedBarcode(cells, { fields }) ? undefined : codeIn(cells, fields.barcode),
    product: codeIn(cells, fields.product),
    title: cellOf(cells, fields.title, toText) || undefined,
    attrs: [...valuesIn(cells, attributes), ...(more?.attrs ?? [])],
    options: options.length > 0 || more ? [...valuesIn(cells, options), ...(more?.options ?? [])] : undefined,
  };
}

/** Reads what the cells say. Lengths and ranges are product's to check. */
export function readRow(
  { line, cells }: SheetRecord,
  identity: RowIdentity,
  layout: Layout,
  warnings: Warnings,
): FileRow | Rejection {
  if (TOTALS.test(cells[(identity.sku ? layout.fields.sku : layout.fields.title) ?? -1]?.trim() ?? '')) {
    return new Rejection('is a row of totals, not goods. Remove it');
  }
  const { fields, delimiter } = layout;
  const faults = damageIn(cells, layout);
  const parsed = <T>(
    field: keyof Columns['fields'],
    parse: (text: string, commaMayBeDecimal: boolean) => T | Rejection,
  ): T | undefined => {
    const text = cellOf(cells, fields[field], toText);
    const value = text ? parse(text, delimiter === ';') : undefined;
    if (!(value instanceof Rejection)) return value;
    faults.push(`${field}: ${value.message}`);
    return undefined;
  };

  const category = cellOf(cells, fields.category, toCategory);
  if (category?.wasOneOfSeveral) {
    warnings.add('of several categories, the deepest is kept (write \\, for a comma inside a name)', line);
  }
  if (hasSpareRoundedBarcode(cells, layout)) {
    warnings.add('a spreadsheet has rounded the barcode, so it is left out. Format the column as text', line);
  }
  const regularPrice = parsed('price', toPrice);
  // Many systems write 0 where there is no sale price.
  const price = parsed('salePrice', toPrice) || regularPrice;
  // A till counts goods that are sold by weight in fractions.
  const stock = parsed('stock', toQuantity);
  if (!Number.isInteger(stock ?? 0))
    warnings.add('the stock is not a whole number, and is rounded down', line);
  const readShelfState = (): boolean | undefined => {
    const stated = [
      parsed('onSale', (text) => toOnSale(text)),
      parsed('offSale', (text) => toOnSale(text, false)),
    ].filter((state) => state !== undefined);
    return stated.length > 0 ? stated.every(Boolean) : undefined;
  };
  const urlsIfAny = (field: Field): string[] | undefined =>
    cellOf(cells, fields[field], (cell) => (cell.trim() ? uniq(toUrls(cell)) : undefined));
  const listed = (field: Field): ListedValues | undefined => {
    const values = cellOf(cells, fields[field], readListed);
    if (!(values instanceof Rejection)) return values;
    faults.push(`${field}: ${values.message}`);
    return undefined;
  };
  // The identity has these values, and only a fault in them is left to find.
  listed('moreAttributes');
  const spuOptions = listed('spuOptions')?.options;
  const row: FileRow = {
    line,
    ...identity,
    brand: cellOf(cells, fields.brand, toText),
    category: category?.names,
    price,
    stock: fields.stock === undefined ? undefined : stock === undefined ? '' : Math.floor(stock),
    weight: fields.weight === undefined ? undefined : (parsed('weight', toWeight) ?? ''),
    image: cellOf(cells, fields.image, toText),
    images: cellOf(cells, fields.images, toUrls),
    description: cellOf(cells, fields.description, toParagraphs),
    onSale: readShelfState(),
    saleCount: parsed('saleCount', toCount),
    commentCount: parsed('commentCount', toCount),
    brandLogo: cellOf(cells, fields.brandLogo, toText) || undefined,
    spuName: cellOf(cells, fields.spuName, toText) || undefined,
    spuDescription: cellOf(cells, fields.spuDescription, toParagraphs) || undefined,
    spuImages: urlsIfAny('spuImages'),
    posters: urlsIfAny('posters'),
    spuOptions: spuOptions?.length ? spuOptions : undefined,
    exportStamp: stampIn({ line, cells }, layout),
  };
  return faults.length > 0 ? new Rejection(faults.join('; ')) : row;
}

/** What a spreadsheet has left in place of a value. */
function damageIn(cells: readonly string[], { fields, attributes }: Columns): string[] {
  const faults: string[] = [];
  for (const field of ['sku', 'barcode', 'product'] as const) {
    const cell = cells[fields[field] ?? -1]?.trim() ?? '';
    if (isRoundedCode(cell) && !(field === 'barcode' && hasSpareRoundedBarcode(cells, { fields }))) {
      faults.push(
        `${field}: a spreadsheet has rounded this code to ${quoted(cell)}. Format the column as text, and enter it again`,
      );
    }
  }
  if (!cells.some((cell) => cell.startsWith('#'))) return faults;
  const read = [
    ...Object.entries(fields),
    ...attributes.map(({ name, index }) => [`attr:${name}`, index] as const),
  ];
  for (const [column, index] of read) {
    if (FAILED_FORMULA.test(cells[index] ?? ''))
      faults.push(`${column}: a formula has failed with ${cells[index] ?? ''}`);
  }
  return faults;
}
