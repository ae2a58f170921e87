import { LIMITS, type ImportAttribute } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { compact, sortBy, uniq } from 'es-toolkit';
import { escapeCategoryName, toText } from '../rows/cells';
import { toOnSale } from '../rows/on-sale-words';
import { isNonEmpty, type SheetRecord, type Table } from '../sheet/table';
import { htmlReader } from './html-text';
import {
  PlatformColumns,
  toKilograms,
  toPlainTable,
  withDecimalPoint,
  type PlainRow,
  type Platform,
} from './platform';
import { BACKORDERED, isSoldOut, variantTitle } from './platform-rows';
import { isAbove } from './price-terms';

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
  barcode: 'Variant Barcode|Variant Barcodes|Barcode|Barcodes',
  variantId: 'Variant ID',
  grams: 'Variant Grams|Weight value (grams)',
  tracker: 'Variant Inventory Tracker|Inventory tracker',
  quantity: 'Variant Inventory Qty|Inventory quantity',
  policy: 'Variant Inventory Policy|Continue selling when out of stock',
  price: 'Variant Price|Price',
  compareAtPrice: 'Variant Compare At Price|Compare-at price',
  tags: 'Tags',
  image: 'Image Src|Product image URL',
  position: 'Image Position',
  variantImage: 'Variant Image|Variant image URL',
} as const;
type Columns = PlatformColumns<keyof typeof SPELLINGS>;
const OPTIONS = [1, 2, 3] as const;
/** Shopify leaves the quantities out when a shop has several locations. */
const STOCK_MISSING = problem('platformFile.stockMissing', {});

/**
 * Reads Shopify exports. A product is a run of rows with one handle: the first describes it, and the others each add a
 * variant or a picture.
 */
export const shopify: Platform = {
  recognises(headers) {
    const columns = new PlatformColumns(headers, SPELLINGS);
    return (
      columns.has('handle') && (columns.has('value1') || headers.some((header) => /^variant /i.test(header)))
    );
  },

  async toPlain(table, warnings) {
    const columns = new PlatformColumns(table.header.cells, SPELLINGS);
    const attributeNames = new Set<string>();
    for await (const products of productsOf(table, columns)) {
      for (const sku of products.flatMap((rows) => toSkus(rows, columns, () => ''))) {
        for (const { name } of sku.attrs ?? []) attributeNames.add(name);
        for (const warning of compact(sku.warnings ?? [])) warnings.add(warning, sku.source.line);
      }
    }
    const toDescription = await htmlReader(false);
    const fields = columns.fieldsFrom({
      sku: ['sku'],
      barcode: ['barcode'],
      variantId: ['variantId'],
      product: ['handle'],
      // A variant's title is built from its options. If the file has no option columns, titles are therefore left
      // unchanged, unless there is no SKU column to identify the rows by.
      title: columns.has('name1', 'value1') || !columns.has('sku') ? ['title'] : [],
      spuName: ['title'],
      brand: ['vendor'],
      category: ['category', 'type'],
      price: ['price'],
      listPrice: ['compareAtPrice'],
      tags: ['tags'],
      stock: ['quantity'],
      weight: ['grams'],
      image: ['image'],
      images: ['image'],
      description: ['body'],
      onSale: ['published', 'status'],
    });
    return toPlainTable(table, fields, attributeNames, async function* () {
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
    for (const record of records.filter(isNonEmpty)) {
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
    const error = problem('platformFile.noTitleInHandle', {});
    return rows.map((source) => ({ source, error }));
  }
  const productCell = (name: keyof typeof SPELLINGS): string => columns.cell(product, name);
  const variants = rows.filter((row) =>
    (['value1', 'price', 'sku'] as const).some((name) => columns.cell(row, name)),
  );
  const pictures = sortBy(rows, [(row) => Number(columns.cell(row, 'position')) || Infinity]).map((row) =>
    columns.cell(row, 'image'),
  );
  // An unknown word is passed through, so that the row parser rejects it.
  const offSaleWord = [productCell('status'), productCell('published')].find(
    (word) => word && toOnSale(word) !== true,
  );
  const category = productCell('category').replace(/^Uncategorized$/, '');
  const shared = {
    product: productCell('handle'),
    spuName: productCell('title'),
    brand: productCell('vendor'),
    category: (category ? category.split('>') : [productCell('type')]).map(escapeCategoryName).join('>'),
    images: uniq(compact(pictures)).join('\n'),
    description: toDescription(productCell('body')),
    tags: productCell('tags').replaceAll(',', '\n'),
    onSale: offSaleWord ?? 'true',
  };

  const relatedLines = rows.map(({ line }) => line);
  return (variants.length > 0 ? variants : [product]).map((source) => {
    const cell = (name: keyof typeof SPELLINGS): string => columns.cell(source, name);
    const attrs = OPTIONS.map((n): ImportAttribute => ({
      name: toText(productCell(`name${n}`)),
      value: toText(cell(`value${n}`)),
    }))
      // A product with no options has one called Title.
      .filter(({ name, value }) => name && value && (name !== 'Title' || variants.length > 1));
    const isTracked = cell('tracker') !== '' || !columns.has('tracker');
    const allowsBackorders = /^(continue|true)$/i.test(cell('policy'));
    const isBackordered =
      isTracked && allowsBackorders && columns.has('quantity') && isSoldOut(cell('quantity'));
    const lacksStock = cell('tracker') !== '' && !allowsBackorders && !columns.has('quantity');
    const price = withDecimalPoint(cell('price'));
    const compareAtPrice = withDecimalPoint(cell('compareAtPrice'));
    const values = {
      ...shared,
      sku: cell('sku'),
      barcode: cell('barcode'),
      variantId: cell('variantId'),
      title: variantTitle(productCell('title'), variants.length > 1 ? attrs : []),
      price,
      // Shopify keeps a compare-at price that is not above the price, but does not show it.
      listPrice: price === '' || isAbove(compareAtPrice, price) ? compareAtPrice : '',
      stock: isTracked && !isBackordered ? cell('quantity') : '',
      weight: toKilograms(cell('grams'), 0.001),
      image: cell('variantImage') || (pictures.find(Boolean) ?? ''),
    };
    return {
      source,
      relatedLines,
      values,
      attrs,
      warnings: [isBackordered && BACKORDERED, lacksStock && STOCK_MISSING],
    };
  });
}
