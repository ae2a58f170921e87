import { LIMITS, type ImportAttribute } from '@huojia/model';
import { compact, sortBy, uniq } from 'es-toolkit';
import { escapeCategoryName, toText } from '../rows/cells';
import { saysSomething, type SheetRecord, type Table } from '../sheet/table';
import { htmlReader } from './html-text';
import {
  plainTable,
  PlatformColumns,
  toKilograms,
  withPoint,
  type PlainRow,
  type Platform,
} from './platform';

const SPELLINGS = {
  handle: 'Handle|URL handle',
  title: 'Title',
  body: 'Body (HTML)|Description',
  vendor: 'Vendor',
  category: 'Product Category|Standardized Product Type',
  type: 'Type|Custom Product Type',
  published: 'Published|Published on online store',
  status: 'Status',
  name1: 'Option1 Name',
  name2: 'Option2 Name',
  name3: 'Option3 Name',
  value1: 'Option1 Value',
  value2: 'Option2 Value',
  value3: 'Option3 Value',
  sku: 'Variant SKU|SKU',
  barcode: 'Variant Barcode|Barcode',
  grams: 'Variant Grams|Weight value (grams)',
  tracker: 'Variant Inventory Tracker|Inventory tracker',
  quantity: 'Variant Inventory Qty|Inventory quantity',
  price: 'Variant Price|Price',
  image: 'Image Src|Product image URL',
  position: 'Image Position',
  variantImage: 'Variant Image|Variant image URL',
} as const;
type Columns = PlatformColumns<keyof typeof SPELLINGS>;
const OPTIONS = [1, 2, 3] as const;

/** A product is a run of rows with one handle. The first describes it, and the others add a variant or a picture. */
export const shopify: Platform = {
  recognises(headers) {
    const columns = new PlatformColumns(headers, SPELLINGS);
    return (
      columns.has('handle') && (columns.has('value1') || headers.some((header) => /^variant /i.test(header)))
    );
  },

  async toPlain(table) {
    const columns = new PlatformColumns(table.header.cells, SPELLINGS);
    const attributeNames = new Set<string>();
    for await (const products of productsOf(table, columns)) {
      for (const { attrs = [] } of products.flatMap((rows) => toSkus(rows, columns, () => '')))
        for (const { name } of attrs) attributeNames.add(name);
    }
    const toDescription = await htmlReader(false);
    const fields = columns.fieldsFrom({
      sku: ['sku'],
      barcode: ['barcode'],
      product: ['handle'],
      // A variant's title holds its options.
      title: columns.has('name1', 'value1') || !columns.has('sku') ? ['title'] : [],
      spuName: ['title'],
      brand: ['vendor'],
      category: ['category', 'type'],
      price: ['price'],
      stock: ['quantity'],
      weight: ['grams'],
      image: ['image'],
      images: ['image'],
      description: ['body'],
      onSale: ['published', 'status'],
    });
    return plainTable(table, fields, attributeNames, async function* () {
      for await (const products of productsOf(table, columns))
        yield products.flatMap((rows) => toSkus(rows, columns, toDescription));
    });
  },
};

async function* productsOf(table: Table, columns: Columns): AsyncGenerator<SheetRecord[][]> {
  const handleOf = (record: SheetRecord): string =>
    toText(columns.cell(record, 'handle')).normalize('NFKC').toLowerCase();
  let rows: SheetRecord[] = [];
  for await (const records of table.records()) {
    const products: SheetRecord[][] = [];
    for (const record of records.filter(saysSomething)) {
      const isNext = rows[0] && handleOf(rows[0]) !== handleOf(record);
      if (isNext || rows.length > LIMITS.skusPerSpu + LIMITS.imagesPerSku) {
        products.push(rows);
        rows = [];
      }
      rows.push(record);
    }
    yield products;
  }
  yield [rows];
}

function toSkus(
  rows: readonly SheetRecord[],
  columns: Columns,
  toDescription: (html: string) => string,
): PlainRow[] {
  const product = columns.has('title') ? rows.find((row) => columns.cell(row, 'title')) : rows[0];
  if (!product) {
    const fault =
      "Title: none of this handle's rows has one. Keep a product's rows together, as Shopify exports them";
    return rows.map((source) => ({ source, fault }));
  }
  const of = (name: keyof typeof SPELLINGS): string => columns.cell(product, name);
  const variants = rows.filter((row) =>
    (['value1', 'price', 'sku'] as const).some((name) => columns.cell(row, name)),
  );
  const pictures = sortBy(rows, [(row) => Number(columns.cell(row, 'position')) || Infinity]).map((row) =>
    columns.cell(row, 'image'),
  );
  const isListed =
    !/^(false|0)$/i.test(of('published')) && !/^(draft|archived|unlisted)$/i.test(of('status'));
  const category = of('category').replace(/^Uncategorized$/, '');
  const shared = {
    product: of('handle'),
    spuName: of('title'),
    brand: of('vendor'),
    category: (category ? category.split('>') : [of('type')]).map(escapeCategoryName).join('>'),
    images: uniq(compact(pictures)).join('\n'),
    description: toDescription(of('body')),
    onSale: String(isListed),
  };

  return (variants.length > 0 ? variants : [product]).map((source) => {
    const cell = (name: keyof typeof SPELLINGS): string => columns.cell(source, name);
    const attrs = OPTIONS.map((n): ImportAttribute => ({
      name: toText(of(`name${n}`)),
      value: cell(`value${n}`),
    }))
      // A product with no options has one called Title.
      .filter(({ name, value }) => name && value && (name !== 'Title' || variants.length > 1));
    const choice = variants.length > 1 && attrs.map(({ value }) => value).join(' / ');
    const isTracked = cell('tracker') !== '' || !columns.has('tracker');
    const values = {
      ...shared,
      sku: cell('sku'),
      barcode: cell('barcode'),
      title:
        choice && `${of('title')} - ${choice}`.length <= LIMITS.title
          ? `${of('title')} - ${choice}`
          : of('title'),
      price: withPoint(cell('price')),
      stock: isTracked ? cell('quantity') : '',
      weight: toKilograms(cell('grams'), 0.001),
      image: cell('variantImage') || (pictures.find(Boolean) ?? ''),
    };
    return { source, values, attrs };
  });
}
