import { Rejection, type ImportAttribute } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { escapeCategoryName, toText } from '../rows/cells';
import { toPrice } from '../rows/numbers';
import { isNonEmpty, type SheetRecord } from '../sheet/table';
import { htmlReader } from './html-text';
import { PlatformColumns, toKilograms, withDecimalPoint, type PlainRow, type Platform } from './platform';
import { BACKORDERED, HIDDEN, isSoldOut, parsePictures, scanToPlainTable } from './platform-rows';
import { toPriceTerms, type PriceTerms } from './price-terms';

/**
 * PrestaShop's headers for each column. Two columns are deliberately not read: "On sale" only shows a banner, and "Unit
 * price" is the price of a litre or a kilogram.
 */
const SPELLINGS = {
  active: 'Active',
  name: 'Name',
  categories: 'Categories',
  grossPrice: 'Price tax included|Price tax incl.',
  price: 'Price tax excluded|Price tax excl.|Price tax excluded or Price tax included',
  taxRule: 'Tax rules ID|Tax rule ID',
  discountAmount: 'Discount amount|Reduction amount',
  discountPercent: 'Discount percent|Reduction per cent',
  discountFrom: 'Discount from|Reduction from',
  discountTo: 'Discount to|Reduction to',
  reference: 'Reference',
  brand: 'Brand|Manufacturer',
  ean: 'EAN13',
  upc: 'UPC',
  weight: 'Weight',
  quantity: 'Quantity',
  visibility: 'Visibility',
  summary: 'Summary|Short description',
  description: 'Description',
  orderable: 'Available for order',
  images: 'Image URLs',
  features: 'Feature',
  whenSoldOut: 'Out of stock action|Out of stock|Action when out of stock',
} as const;
type Column = keyof typeof SPELLINGS;
type Columns = PlatformColumns<Column>;

/** Headers end in a hint, such as `(0 = No, 1 = Yes)`, which differs between versions. */
const columnsOf = (headers: readonly string[]): Columns =>
  new PlatformColumns(
    headers.map((header) => header.replace(/[(（].*/s, '')),
    SPELLINGS,
  );

const parseList = (cell: string): string[] => cell.split(/[,;]/).map(toText).filter(Boolean);

/** Reads the product import format of PrestaShop and thirty bees, in which each row is a product. */
export const prestaShop: Platform = {
  recognises(headers) {
    if (!headers.some((header) => /^\s*active\s*[(（]0\/1/i.test(header))) return false;
    const columns = columnsOf(headers);
    return columns.has('price') || columns.has('grossPrice');
  },

  async toPlain(table, warnings) {
    const columns = columnsOf(table.header.cells);
    const toDescription = await htmlReader(false);
    const now = Date.now();
    const fields = columns.fieldsFrom({
      sku: ['reference'],
      barcode: ['ean', 'upc'],
      title: ['name'],
      brand: ['brand'],
      category: ['categories'],
      price: ['grossPrice', 'price'],
      listPrice: ['discountAmount', 'discountPercent'],
      stock: ['quantity'],
      weight: ['weight'],
      image: ['images'],
      images: ['images'],
      description: ['description', 'summary'],
      onSale: ['active'],
    });
    return scanToPlainTable(table, fields, warnings, async function* () {
      for await (const records of table.records())
        yield records.filter(isNonEmpty).map((record) => toSku(record, columns, toDescription, now));
    });
  },
};

function toSku(
  source: SheetRecord,
  columns: Columns,
  toDescription: (html: string) => string,
  now: number,
): PlainRow {
  const cell = (name: Column): string => columns.cell(source, name);
  const terms = priceTermsOf(cell, now);
  if (terms instanceof Rejection) return { source, error: terms.problems[0] };

  const flag = (name: Column): string => columns.flag(source, name);
  const isHidden = flag('visibility') === 'none' || flag('orderable') === '0';
  const isBackordered = flag('whenSoldOut') === '1' && isSoldOut(cell('quantity'));
  const pictures = parsePictures(cell('images').split(/[,;]\s*(?=https?:|\.{0,2}\/)/));
  const attrs = parseList(cell('features')).flatMap((feature): ImportAttribute[] => {
    const [name, value] = feature.split(':').map(toText);
    return name && value ? [{ name, value }] : [];
  });
  return {
    source,
    attrs,
    offer: columns.has('discountAmount') || columns.has('discountPercent') ? terms.offer : undefined,
    warnings: [
      isHidden && HIDDEN,
      isBackordered && BACKORDERED,
      terms.warning,
      !cell('grossPrice') && Number(cell('taxRule')) > 0 && problem('platformFile.noTaxAdded', {}),
      pictures.warning,
    ],
    values: {
      sku: cell('reference'),
      barcode: cell('ean') || cell('upc'),
      title: cell('name'),
      brand: cell('brand'),
      category: parseList(cell('categories'))
        .map((path) => path.split('/').filter((name, level) => level > 0 || name !== 'Home'))
        .map((names) => names.map(escapeCategoryName).join('>'))
        .join(','),
      ...terms.values,
      stock: isBackordered ? '' : cell('quantity'),
      weight: toKilograms(cell('weight'), 1),
      ...pictures.values,
      description: toDescription(cell('description') || cell('summary')),
      onSale: isHidden ? 'false' : cell('active'),
    },
  };
}

/** Normalises a price such as `1 800,50 €`. An unreadable one is passed through, for the row parser to reject. */
function inPlainDigits(price: string): string {
  const amount = toPrice(price, true);
  return amount instanceof Rejection ? price : String(amount);
}

/** Works out the discounted price. Both are rounded to cents, because PrestaShop stores six decimals and shows two. */
function priceTermsOf(cell: (name: Column) => string, now: number): PriceTerms | Rejection {
  const stated = inPlainDigits(withDecimalPoint(cell('grossPrice') || cell('price')));
  const dates = { start: cell('discountFrom'), end: cell('discountTo') };
  // 1.299 may mean 1,299, so it too is passed through for the row parser to reject.
  if (!/^\d+(\.\d+)?$/.test(stated) || /^[1-9]\d{0,2}\.\d{3}$/.test(stated))
    return toPriceTerms({ regular: stated, reduced: '', ...dates }, now);

  const amount = Number(withDecimalPoint(cell('discountAmount')));
  const percent = Number(withDecimalPoint(cell('discountPercent').replace(/\s*%$/, '')));
  if (!(amount >= 0 && percent >= 0)) return new Rejection(problem('platformFile.invalidDiscount', {}));
  const rounded = (price: number): string => (Math.round(Number((price * 100).toFixed(4))) / 100).toFixed(2);
  const regular = Number(stated);
  const discount = amount || (regular * percent) / 100;
  return toPriceTerms({ regular: rounded(regular), reduced: rounded(regular - discount), ...dates }, now);
}
