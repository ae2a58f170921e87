import { LIMITS, type ImportAttribute } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { escapeCategoryName, toText } from '../rows/cells';
import { isNonEmpty, type SheetRecord } from '../sheet/table';
import { htmlReader } from './html-text';
import { PlatformColumns, withDecimalPoint, type PlainRow, type Platform } from './platform';
import { parsePictures, scanToPlainTable, variantTitle } from './platform-rows';

const SPELLINGS = {
  name: 'name',
  slug: 'slug',
  description: 'description',
  assets: 'assets',
  facets: 'facets',
  optionGroups: 'optionGroups',
  optionValues: 'optionValues',
  sku: 'sku',
  price: 'price',
  stock: 'stockOnHand',
  tracksStock: 'trackInventory',
  variantAssets: 'variantAssets',
  variantFacets: 'variantFacets',
  enabled: 'enabled',
} as const;
type Column = keyof typeof SPELLINGS;
type Columns = PlatformColumns<Column>;

/** Ignores language suffixes. If a file has both `name:en` and `name:zh_Hans`, the leftmost is read. */
const columnsOf = (headers: readonly string[]): Columns =>
  new PlatformColumns(
    headers.map((header) => header.replace(/:[a-z]{2}(_\w+)?\s*$/, '')),
    SPELLINGS,
  );

const parseList = (cell: string): string[] => cell.split('|').map(toText).filter(Boolean);

/** Reads Vendure's format. A row with a name begins a product, and the unnamed rows below it are its other variants. */
export const vendure: Platform = {
  recognises: (headers) => columnsOf(headers).has('name', 'slug', 'optionGroups', 'optionValues', 'sku'),

  async toPlain(table, warnings) {
    const columns = columnsOf(table.header.cells);
    const toDescription = await htmlReader(false);
    const fields = columns.fieldsFrom({
      sku: ['sku'],
      product: ['slug'],
      title: ['name'],
      spuName: ['name'],
      brand: ['facets'],
      category: ['facets'],
      price: ['price'],
      stock: ['stock'],
      image: ['assets'],
      images: ['assets'],
      description: ['description'],
      onSale: ['enabled'],
    });
    return scanToPlainTable(table, fields, warnings, async function* () {
      let product: SheetRecord | undefined;
      for await (const records of table.records()) {
        yield records.filter(isNonEmpty).map((source): PlainRow => {
          if (columns.cell(source, 'name')) product = source;
          if (!product) return { source, error: problem('platformFile.noProductAbove', {}) };
          return { ...toSku(source, product, columns, toDescription), relatedLines: [product.line] };
        });
      }
    });
  },
};

function toSku(
  source: SheetRecord,
  product: SheetRecord,
  columns: Columns,
  toDescription: (html: string) => string,
): PlainRow {
  const own = (name: Column): string => columns.cell(source, name);
  const shared = (name: Column): string => columns.cell(product, name);
  const groups = parseList(shared('optionGroups'));
  const choices = parseList(own('optionValues'));
  if (groups.length !== choices.length) {
    return {
      source,
      error: problem('platformFile.optionMismatch', { values: choices.length, groups: groups.length }),
    };
  }
  const options = groups.map((name, index) => ({ name, value: choices[index] ?? '' }));
  const facets = parseList(`${own('variantFacets')}|${shared('facets')}`).flatMap(
    (facet): ImportAttribute[] => {
      const [, name, value] = /^(.+?)\s*:\s*(.+)$/.exec(facet) ?? [];
      return name && value ? [{ name, value }] : [];
    },
  );
  const valuesOf = (facet: string): string[] =>
    facets.filter(({ name }) => name.toLowerCase() === facet).map(({ value }) => value);
  const pictures = parsePictures(parseList(`${own('variantAssets')}|${shared('assets')}`));
  return {
    source,
    attrs: [...options, ...facets.filter(({ name }) => !/^(brand|category)$/i.test(name))],
    warnings: [pictures.warning],
    values: {
      sku: own('sku'),
      product: shared('slug') || shared('name').slice(0, LIMITS.code),
      title: variantTitle(shared('name'), options),
      spuName: shared('name'),
      brand: valuesOf('brand')[0],
      category: valuesOf('category').map(escapeCategoryName).join('>'),
      price: withDecimalPoint(own('price')),
      stock: columns.flag(source, 'tracksStock') === '0' ? '' : own('stock'),
      ...pictures.values,
      description: toDescription(shared('description')),
      onSale: own('enabled') || shared('enabled'),
    },
  };
}
