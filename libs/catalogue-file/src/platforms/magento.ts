import { Rejection, type ImportAttribute } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { uniq } from 'es-toolkit';
import { escapeCategoryName } from '../rows/cells';
import { matchHeader } from '../rows/headers';
import { isNonEmpty, type SheetRecord } from '../sheet/table';
import { htmlReader } from './html-text';
import { PlatformColumns, withDecimalPoint, type PlainRow, type Platform } from './platform';
import {
  BACKORDERED,
  HIDDEN,
  isSoldOut,
  parsePictures,
  scanToPlainTable,
  variantTitle,
} from './platform-rows';
import { toPriceTerms, type PriceTerms } from './price-terms';

const SPELLINGS = {
  sku: 'sku',
  storeView: 'store_view_code',
  attributeSet: 'attribute_set_code',
  type: 'product_type',
  categories: 'categories',
  name: 'name',
  description: 'description',
  summary: 'short_description',
  online: 'product_online|status',
  visibility: 'visibility',
  price: 'price',
  specialPrice: 'special_price',
  specialFrom: 'special_price_from_date|special_from_date',
  specialTo: 'special_price_to_date|special_to_date',
  image: 'base_image',
  images: 'additional_images|additional_image',
  attributes: 'additional_attributes',
  quantity: 'qty',
  inStock: 'is_in_stock',
  managesStock: 'manage_stock',
  managesStockByDefault: 'use_config_manage_stock',
  backorders: 'allow_backorders',
  backordersByDefault: 'use_config_backorders',
  variations: 'configurable_variations',
} as const;
type Column = keyof typeof SPELLINGS;

/** The columns that decide availability and price, and that a store view can override. */
const TERMS = ['online', 'visibility', 'price', 'specialPrice', 'specialFrom', 'specialTo'] as const;

/**
 * Reads Magento 2 exports. A configurable product lists its variations, which are simple products on their own rows.
 */
export const magento: Platform = {
  recognises(headers) {
    const columns = new PlatformColumns(headers, { ...SPELLINGS, online: 'product_online' });
    const marks = ['online', 'attributeSet', 'storeView', 'variations'] as const;
    return columns.has('sku') && marks.some((name) => columns.has(name));
  },

  async toPlain(table, warnings) {
    const columns = new PlatformColumns(table.header.cells, SPELLINGS);
    const reader = new MagentoReader(columns, await htmlReader(false));
    for await (const records of table.records())
      for (const record of records) reader.collectRelations(record);
    for await (const records of table.records())
      for (const record of records) reader.resolveRelations(record);
    const fields = columns.fieldsFrom({
      sku: ['sku'],
      product: ['variations'],
      title: ['name'],
      spuName: ['name'],
      brand: ['attributes'],
      category: ['categories'],
      price: ['price'],
      listPrice: ['specialPrice'],
      stock: ['quantity'],
      image: ['image', 'images'],
      images: ['image', 'images'],
      description: ['description', 'summary'],
      onSale: ['online', 'visibility'],
    });
    return scanToPlainTable(table, fields, warnings, async function* () {
      for await (const records of table.records())
        yield records.filter(isNonEmpty).map((record) => reader.toSku(record));
    });
  },
};

/** Reads `size=M,color=Red`. A value may hold commas, and may be quoted. */
function parsePairs(cell: string): ImportAttribute[] {
  return cell.split(/,(?=\w+=)/).flatMap((pair) => {
    const [, name, value] = /^(\w+)="?(.+?)"?$/s.exec(pair.trim()) ?? [];
    return name && value ? { name, value } : [];
  });
}

/** Converts Magento's category paths to ours. It drops the store's root category, which shoppers never see. */
function toCategories(cell: string): string {
  const paths = cell.split(/[,|](?! )/).map((path) => path.split(/(?<!\\)\//));
  return paths
    .map((names) =>
      names.length > 1 || /^(default|root) categor/i.test(names[0] ?? '') ? names.slice(1) : names,
    )
    .map((names) => names.map((name) => escapeCategoryName(name.replaceAll('\\/', '/'))).join('>'))
    .join(',');
}

class MagentoReader {
  /** The parent and options of each variation, keyed by the variation's code. */
  private readonly variations = new Map<string, { parent: SheetRecord; options: ImportAttribute[] }>();
  private readonly parentsWithRows = new Set<SheetRecord['line']>();
  /** The selling terms that each SKU's store view rows state, keyed by the SKU's code. */
  private readonly overrides = new Map<string, { line: number; terms: string[] }[]>();
  private readonly overriddenCodes = new Set<string>();
  /** The file is read several times, and every pass must compare the dates of sale prices with the same instant. */
  private readonly now = Date.now();

  constructor(
    private readonly columns: PlatformColumns<Column>,
    private readonly toDescription: (html: string) => string,
  ) {}

  collectRelations(record: SheetRecord): void {
    const cell = (name: Column): string => this.columns.cell(record, name);
    if (cell('storeView')) {
      const overrides = this.overrides.get(cell('sku')) ?? [];
      overrides.push({ line: record.line, terms: TERMS.map(cell) });
      this.overrides.set(cell('sku'), overrides);
    }
    for (const pairs of cell('variations').split('|').map(parsePairs)) {
      const code = pairs.find(({ name }) => name === 'sku')?.value;
      const options = pairs.filter(
        ({ name }) => !['sku', 'price', 'default', 'display', 'image'].includes(name),
      );
      if (code && !this.variations.has(code)) this.variations.set(code, { parent: record, options });
    }
  }

  resolveRelations(record: SheetRecord): void {
    const code = this.columns.cell(record, 'sku');
    const parent = this.variations.get(code)?.parent;
    if (parent) this.parentsWithRows.add(parent.line);
    if (this.overrides.has(code) && !this.columns.cell(record, 'storeView')) this.overriddenCodes.add(code);
  }

  toSku(source: SheetRecord): PlainRow {
    const own = (name: Column): string => this.columns.cell(source, name);
    if (own('storeView') && this.overriddenCodes.has(own('sku')))
      return {
        source,
        warnings: [problem('platformFile.storeViewLeftOut', {})],
      };
    if (own('type') === 'grouped') return { source, warnings: [problem('platformFile.groupLeftOut', {})] };
    if (own('type') === 'configurable') {
      if (this.parentsWithRows.has(source.line)) return { source };
      return { source, error: problem('platformFile.noVariations', { kind: 'configurable' }) };
    }
    if (!/^(simple|virtual|downloadable|)$/.test(own('type')))
      return {
        source,
        error: problem('platformFile.noSinglePrice', { type: own('type') }),
      };

    const { parent, options = [] } = this.variations.get(own('sku')) ?? {};
    const product = parent ?? source;
    const terms = this.priceTermsOf(source);
    const error = this.findStoreViewConflict(source) ?? this.findStoreViewConflict(product);
    const relatedLines = [source, product].flatMap((row) => [
      row.line,
      ...(this.overrides.get(this.columns.cell(row, 'sku')) ?? []).map(({ line }) => line),
    ]);
    if (error !== undefined) return { source, relatedLines, error };
    if (terms instanceof Rejection) return { source, relatedLines, error: terms.problems[0] };

    const inherited = (name: Column): string => own(name) || this.columns.cell(product, name);
    const rows = uniq([source, product]);
    const details = rows.flatMap((row) => parsePairs(this.columns.cell(row, 'attributes')));
    const isEnabled = rows.every((row) => /^(1|enabled|yes|)$/.test(this.columns.flag(row, 'online')));
    const isHidden = /^(not visible|1$)/.test(this.columns.flag(product, 'visibility'));
    const flag = (name: Column): string => this.columns.flag(source, name);
    const isBackordered =
      /^[12]/.test(flag('backorders')) && flag('backordersByDefault') !== '1' && isSoldOut(own('quantity'));
    const isUntracked = flag('managesStock') === '0' && flag('managesStockByDefault') === '0';
    const pictures = parsePictures(
      rows.flatMap((row) => [
        this.columns.cell(row, 'image'),
        ...this.columns.cell(row, 'images').split(','),
      ]),
    );
    const name = this.columns.cell(product, 'name');
    return {
      source,
      relatedLines,
      // Only well-known attributes, such as colour, are imported. The others include private ones, such as the cost.
      attrs: [
        ...options,
        ...details.filter((detail) => matchHeader(detail.name)?.target.startsWith('attr:')),
      ],
      warnings: [
        isEnabled && isHidden && HIDDEN,
        isBackordered && BACKORDERED,
        terms.warning,
        pictures.warning,
      ],
      offer: this.columns.has('specialPrice') ? terms.offer : undefined,
      values: {
        sku: own('sku'),
        product: parent && this.columns.cell(parent, 'sku'),
        title: parent ? variantTitle(name, options) : name,
        spuName: name,
        brand: details.find((detail) => matchHeader(detail.name)?.target === 'brand')?.value,
        category: toCategories(this.columns.cell(product, 'categories') || own('categories')),
        ...terms.values,
        stock: isUntracked
          ? ''
          : flag('inStock') === '0'
            ? '0'
            : isBackordered
              ? ''
              : withDecimalPoint(own('quantity')),
        ...pictures.values,
        description: this.toDescription(inherited('description') || inherited('summary')),
        onSale: isEnabled && !isHidden ? inherited('online') && 'true' : 'false',
      },
    };
  }

  private priceTermsOf(record: SheetRecord): PriceTerms | Rejection {
    const cell = (name: Column): string => this.columns.cell(record, name);
    const regular = withDecimalPoint(cell('price'));
    const reduced = withDecimalPoint(cell('specialPrice'));
    return toPriceTerms({ regular, reduced, start: cell('specialFrom'), end: cell('specialTo') }, this.now);
  }

  /** Reports a store view with different terms. The file does not say which store view corresponds to this shop. */
  private findStoreViewConflict(record: SheetRecord): Problem | undefined {
    const terms = TERMS.map((name) => this.columns.cell(record, name));
    const differs = (term: string, index: number): boolean =>
      term !== '' && term !== terms[index] && Number(term) !== Number(terms[index] || NaN);
    const override = this.overrides
      .get(this.columns.cell(record, 'sku'))
      ?.find((each) => each.terms.some(differs));
    return override && problem('platformFile.storeViewDiffers', { otherLine: override.line });
  }
}
