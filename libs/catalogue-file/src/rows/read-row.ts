import {
  mapCounters,
  MAX_TAG_LENGTH,
  normalizeTags,
  Rejection,
  type FileRow,
  type ImportAttribute,
  type SkuIdentity,
} from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { uniq } from 'es-toolkit';
import type { SheetRecord } from '../sheet/table';
import type { Warnings } from '../warnings';
import { parseAttributeList, type AttributeList } from './attribute-list';
import { excerpt, inColumn, toCategory, toCode, toLines, toParagraphs, toText, toUrls } from './cells';
import type { Columns, NamedColumn } from './columns';
import type { Field } from './headers';
import { toCount, toPrice, toQuantity, toWeight } from './numbers';
import { toOnSale } from './on-sale-words';
import { FAILED_FORMULA, isRoundedCode, TOTALS, unescapeCell } from './spreadsheet-escaping';

export type RowIdentity = Pick<FileRow, keyof SkuIdentity>;

export interface RowLayout extends Columns {
  delimiter?: string;
}

function readCell<T>(
  cells: readonly string[],
  index: number | undefined,
  read: (cell: string) => T,
): T | undefined {
  return index === undefined ? undefined : read(unescapeCell(cells[index] ?? ''));
}

const readCode = (cells: readonly string[], index: number | undefined): string | undefined =>
  index === undefined ? undefined : toCode(cells[index] ?? '');

/** A cell of an attribute holds one value a line. */
function readAttributes(cells: readonly string[], columns: readonly NamedColumn[]): ImportAttribute[] {
  const values: ImportAttribute[] = [];
  for (const { name, index } of columns) {
    if (cells[index]) for (const value of readCell(cells, index, toLines) ?? []) values.push({ name, value });
  }
  return values;
}

function readOptions(cells: readonly string[], columns: readonly NamedColumn[]): ImportAttribute[] {
  const values: ImportAttribute[] = [];
  for (const { name, index } of columns) {
    const value = cells[index] && readCell(cells, index, toText);
    if (value) values.push({ name, value });
  }
  return values;
}

/** A barcode that a spreadsheet has rounded can be ignored if the row has a SKU code to be matched by. */
const hasIgnorableRoundedBarcode = (cells: readonly string[], { fields }: Pick<Columns, 'fields'>): boolean =>
  isRoundedCode(cells[fields.barcode ?? -1]?.trim() ?? '') && Boolean(readCode(cells, fields.sku));

export function isMarkedOffSale(cells: readonly string[], { fields }: Columns): boolean {
  return (
    readCell(cells, fields.onSale, (cell) => toOnSale(cell)) === false ||
    readCell(cells, fields.offSale, (cell) => toOnSale(cell, false)) === false
  );
}

/**
 * Whether the row might take a SKU off sale. It allows false positives, so that it is fast enough to run on every row.
 */
export function mayGoOffSale({ cells }: SheetRecord, columns: Columns): boolean {
  const price = cells[columns.fields.price ?? -1]?.trim();
  return (Boolean(price) && !/[1-9１-９]/.test(price ?? '')) || isMarkedOffSale(cells, columns);
}

export const readStamp = ({ cells }: SheetRecord, { fields }: Columns): string | undefined =>
  readCell(cells, fields.exportStamp, toText) || undefined;

/**
 * Reads the cells that identify a SKU. It never fails, because even an invalid row counts when looking for duplicates.
 */
export function readIdentity({ cells }: SheetRecord, { fields, attributes, options }: Columns): RowIdentity {
  const listed = readCell(cells, fields.moreAttributes, parseAttributeList);
  const more = listed instanceof Rejection ? undefined : listed;
  return {
    sku: readCode(cells, fields.sku) || undefined,
    barcode: hasIgnorableRoundedBarcode(cells, { fields }) ? undefined : readCode(cells, fields.barcode),
    product: readCode(cells, fields.product),
    title: readCell(cells, fields.title, toText) || undefined,
    attrs: [...readAttributes(cells, attributes), ...(more?.attrs ?? [])],
    options:
      options.length > 0 || more ? [...readOptions(cells, options), ...(more?.options ?? [])] : undefined,
  };
}

/** Parses a row's cells. The product service validates lengths and ranges. */
export function readRow(
  { line, cells, offer }: SheetRecord,
  identity: RowIdentity,
  layout: RowLayout,
  warnings: Warnings,
): FileRow | Rejection {
  if (TOTALS.test(cells[(identity.sku ? layout.fields.sku : layout.fields.title) ?? -1]?.trim() ?? '')) {
    return new Rejection(problem('row.totals', {}));
  }
  const { fields, delimiter } = layout;
  const errors = findSpreadsheetErrors(cells, layout);
  const parseField = <T>(
    field: keyof Columns['fields'],
    parse: (text: string, commaMayBeDecimal: boolean) => T | Rejection,
  ): T | undefined => {
    const text = readCell(cells, fields[field], toText);
    const value = text ? parse(text, delimiter === ';') : undefined;
    if (!(value instanceof Rejection)) return value;
    errors.push(...inColumn(field, value));
    return undefined;
  };

  const category = readCell(cells, fields.category, toCategory);
  if (category?.wasOneOfSeveral) warnings.add(problem('row.severalCategories', {}), line);
  if (hasIgnorableRoundedBarcode(cells, layout))
    warnings.add(problem('row.roundedCodeLeftOut', { column: 'barcode' }), line);
  const isVariantIdRounded = isRoundedCode(cells[fields.variantId ?? -1]?.trim() ?? '');
  if (isVariantIdRounded) warnings.add(problem('row.roundedCodeLeftOut', { column: 'variantId' }), line);
  const regularPrice = parseField('price', toPrice);
  // Many systems write 0 where there is no sale price.
  const price = parseField('salePrice', toPrice) || regularPrice;
  const offerPrice = offer ? toPrice(offer.price, false) : undefined;
  if (offerPrice instanceof Rejection) errors.push(...inColumn('salePrice', offerPrice));
  const tags = readCell(cells, fields.tags, toLines);
  const isShortEnough = (tag: string): boolean => Array.from(tag).length <= MAX_TAG_LENGTH;
  if (tags && !tags.every(isShortEnough)) warnings.add(problem('row.longTag', { max: MAX_TAG_LENGTH }), line);
  // Point-of-sale systems report fractional stock for goods that are sold by weight.
  const stock = parseField('stock', toQuantity);
  if (!Number.isInteger(stock ?? 0)) warnings.add(problem('row.fractionalStock', {}), line);
  const readOnSale = (): boolean | undefined => {
    const stated = [
      parseField('onSale', (text) => toOnSale(text)),
      parseField('offSale', (text) => toOnSale(text, false)),
    ].filter((state) => state !== undefined);
    return stated.length > 0 ? stated.every(Boolean) : undefined;
  };
  const urlsIfAny = (field: Field): string[] | undefined =>
    readCell(cells, fields[field], (cell) => (cell.trim() ? uniq(toUrls(cell)) : undefined));
  const listed = (field: Field): AttributeList | undefined => {
    const values = readCell(cells, fields[field], parseAttributeList);
    if (!(values instanceof Rejection)) return values;
    errors.push(...inColumn(field, values));
    return undefined;
  };
  // The identity already holds these values. The cell is parsed again only to report an error in it.
  listed('moreAttributes');
  const spuOptions = listed('spuOptions')?.options;
  const row: FileRow = {
    line,
    ...identity,
    variantId: isVariantIdRounded ? undefined : readCode(cells, fields.variantId),
    brand: readCell(cells, fields.brand, toText),
    category: category?.names,
    price,
    listPrice: fields.listPrice === undefined ? undefined : parseField('listPrice', toPrice) || '',
    offer: offer === null ? '' : typeof offerPrice === 'number' ? { ...offer, price: offerPrice } : undefined,
    tags: tags && normalizeTags(tags.filter(isShortEnough)),
    stock: fields.stock === undefined ? undefined : stock === undefined ? '' : Math.floor(stock),
    weight: fields.weight === undefined ? undefined : (parseField('weight', toWeight) ?? ''),
    image: readCell(cells, fields.image, toText),
    images: readCell(cells, fields.images, toUrls),
    description: readCell(cells, fields.description, toParagraphs),
    onSale: readOnSale(),
    ...mapCounters((counter) => parseField(counter, toCount)),
    brandLogo: readCell(cells, fields.brandLogo, toText) || undefined,
    spuName: readCell(cells, fields.spuName, toText) || undefined,
    spuDescription: readCell(cells, fields.spuDescription, toParagraphs) || undefined,
    spuImages: urlsIfAny('spuImages'),
    posters: urlsIfAny('posters'),
    spuOptions: spuOptions?.length ? spuOptions : undefined,
    exportStamp: readStamp({ line, cells }, layout),
  };
  return errors.length > 0 ? new Rejection(errors) : row;
}

/** Reports values that a spreadsheet has destroyed: rounded codes and failed formulas. */
function findSpreadsheetErrors(cells: readonly string[], { fields, attributes }: Columns): Problem[] {
  const errors: Problem[] = [];
  for (const field of ['sku', 'barcode', 'product'] as const) {
    const cell = cells[fields[field] ?? -1]?.trim() ?? '';
    if (isRoundedCode(cell) && !(field === 'barcode' && hasIgnorableRoundedBarcode(cells, { fields }))) {
      errors.push(problem('cell.roundedCode', { cell: excerpt(cell) }, field));
    }
  }
  if (!cells.some((cell) => cell.startsWith('#'))) return errors;
  const read = [
    ...Object.entries(fields),
    ...attributes.map(({ name, index }) => [`attr:${name}`, index] as const),
  ];
  for (const [column, index] of read) {
    if (FAILED_FORMULA.test(cells[index] ?? ''))
      errors.push(problem('cell.failedFormula', { cell: cells[index] ?? '' }, column));
  }
  return errors;
}
