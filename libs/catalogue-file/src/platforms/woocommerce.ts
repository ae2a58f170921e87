import { LIMITS, Rejection } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { uniq } from 'es-toolkit';
import { escapeCategoryName, toText } from '../rows/cells';
import { unescapeCell } from '../rows/spreadsheet-escaping';
import { isNonEmpty, type SheetRecord } from '../sheet/table';
import type { Warnings } from '../warnings';
import { decodeEntities, htmlReader } from './html-text';
import { toPlainTable, withDecimalPoint, type PlainRow, type Platform } from './platform';
import { BACKORDERED, HIDDEN, isSoldOut } from './platform-rows';
import { toPriceTerms, type PriceTerms } from './price-terms';
import { parseList, WooColumns, type WooColumn } from './woocommerce-columns';
import { rejectUnknownColumns } from './woocommerce-translations';

/** A longer list, such as of compatible models, would use up the values that one SKU may have. */
const MAX_VALUES = 100;

/**
 * Reads WooCommerce exports. A row is a simple product, a variable one, or a variation, which names its parent and may
 * be far from it in the file.
 */
export const wooCommerce: Platform = {
  recognises: (headers) => new WooColumns(headers).has('type', 'regularPrice', 'salePrice'),

  async toPlain(table, warnings) {
    const reader = new WooReader(new WooColumns(table.header.cells), await htmlReader(true));
    for await (const records of table.records()) for (const record of records) reader.collect(record);
    for await (const records of table.records())
      for (const record of records) reader.addWarnings(record, warnings);
    const { columns } = reader;
    if (!columns.has('published') && columns.has('name'))
      warnings.add(problem('platformFile.noPublishedColumn', {}));
    const fields = columns.fieldsFrom({
      sku: ['sku'],
      barcode: ['barcode'],
      variantId: ['id'],
      product: ['parent'],
      title: ['name'],
      spuName: ['name'],
      brand: ['brands'],
      category: ['categories'],
      price: ['regularPrice'],
      listPrice: ['salePrice'],
      tags: ['tags'],
      stock: ['stock'],
      image: ['images'],
      images: ['images'],
      description: ['description', 'summary'],
      onSale: ['published', 'visibility'],
    });
    if (columns.hasWeight) fields.push('weight');
    return toPlainTable(table, fields, reader.attributeNames, async function* () {
      for await (const records of table.records())
        yield records.filter(isNonEmpty).flatMap((record) => reader.toSku(record) ?? []);
    });
  },
};

class WooReader {
  readonly attributeNames = new Set<string>();
  private readonly parents = new Map<string, SheetRecord>();
  /** The attributes that a parent's variations name, by each name by which they refer to it. */
  private readonly variedAttributes = new Map<string, Set<string>>();
  /** The file is read several times, and every pass must compare the dates of sale prices with the same instant. */
  private readonly now = Date.now();

  constructor(
    readonly columns: WooColumns,
    private readonly toDescription: (html: string) => string,
  ) {}

  collect(record: SheetRecord): void {
    rejectUnknownColumns(record, this.columns);
    const attributes = this.attributesOf(record);
    for (const { name, values } of attributes) if (values.length > 0) this.attributeNames.add(name);
    if (this.isParent(record)) for (const name of this.namesOf(record)) this.parents.set(name, record);
    else {
      const varied = this.variedAttributes.get(this.parentNameOf(record)) ?? new Set();
      for (const { name } of attributes) varied.add(name);
      this.variedAttributes.set(this.parentNameOf(record), varied);
    }
  }

  addWarnings(record: SheetRecord, warnings: Warnings): void {
    const warn = (condition: boolean, warning: Problem): void => {
      if (condition) warnings.add(warning, record.line);
    };
    const kind = this.columns.kind(record);
    warn(kind === 'grouped', problem('platformFile.groupLeftOut', {}));
    warn(kind === 'external', problem('platformFile.externalProduct', {}));
    warn(this.isHidden(record), HIDDEN);
    warn(this.isBackordered(record), BACKORDERED);
    const terms = this.priceTermsOf(record);
    if (!(terms instanceof Rejection) && terms.warning) warnings.add(terms.warning, record.line);
    warn(
      (this.isParent(record) ? this.sharedAttributesOf(record) : this.attributesOf(record)).some(
        ({ values }) => !fits(values),
      ),
      problem('platformFile.attributeLeftOut', { maxValues: MAX_VALUES, maxLength: LIMITS.attributeValue }),
    );
  }

  toSku(source: SheetRecord): PlainRow | undefined {
    const { columns } = this;
    if (columns.kind(source) === 'grouped') return undefined;
    if (this.isParent(source)) {
      const isNamed = this.namesOf(source).some((name) => this.variedAttributes.has(name));
      return isNamed
        ? undefined
        : { source, error: problem('platformFile.noVariations', { kind: 'variable' }) };
    }
    const isVariation = columns.kind(source).endsWith('variation');
    const product = isVariation ? this.parents.get(this.parentNameOf(source)) : source;
    if (!product)
      return {
        source,
        error: problem('platformFile.noParent', { parent: this.parentNameOf(source) }),
      };

    const relatedLines = [product.line];
    const terms = this.priceTermsOf(source);
    if (terms instanceof Rejection) return { source, relatedLines, error: terms.problems[0] };

    const own = (name: WooColumn): string => columns.cell(source, name);
    const inherited = (name: WooColumn): string => own(name) || columns.cell(product, name);
    const images = uniq([source, product].flatMap((row) => parseList(columns.cell(row, 'images'))));
    const stockHolder = own('stock') === 'parent' ? product : source;
    const stock = columns.cell(stockHolder, 'stock') || (columns.flag(source, 'inStock') === '0' ? '0' : '');
    const isPublished = [source, product].every((row) => /^1?$/.test(columns.flag(row, 'published')));
    const shared = isVariation ? this.sharedAttributesOf(product) : [];
    return {
      source,
      relatedLines,
      attrs: [...this.attributesOf(source), ...shared]
        .filter(({ values }) => values.length > 0 && fits(values))
        .map(({ name, values }) => ({ name, value: values.map(toText).join('\n') })),
      offer: terms.offer,
      values: {
        sku: own('sku'),
        barcode: own('barcode'),
        // WooCommerce's cart does not take an external product.
        variantId: columns.kind(source) === 'external' ? '' : own('id'),
        product: isVariation || !own('sku') ? this.namesOf(product)[0] : '',
        title: this.decoded(inherited('name')),
        spuName: this.decoded(columns.cell(product, 'name')),
        brand: parseList(this.decoded(inherited('brands')))[0],
        category: decodeEntities(inherited('categories').replaceAll('|', '\\|'), (entity) =>
          escapeCategoryName(this.toDescription(entity)),
        ),
        ...terms.values,
        tags: parseList(inherited('tags'))
          .map((tag) => this.decoded(tag))
          .join('\n'),
        stock: this.isBackordered(stockHolder) ? '' : stock,
        weight: columns.kilograms(source) || columns.kilograms(product),
        image: images[0],
        images: images.join('\n'),
        // The export writes a line break as \n.
        description: this.toDescription(
          (inherited('description') || inherited('summary')).replace(/(?<!\\)\r?\\n/g, '\n'),
        ),
        onSale: isPublished && !this.isHidden(product) ? (columns.has('published') ? 'true' : '') : 'false',
      },
    };
  }

  private priceTermsOf(record: SheetRecord): PriceTerms | Rejection {
    const cell = (name: WooColumn): string => this.columns.cell(record, name);
    const regular = withDecimalPoint(cell('regularPrice'));
    const reduced = withDecimalPoint(cell('salePrice'));
    return toPriceTerms({ regular, reduced, start: cell('saleStart'), end: cell('saleEnd') }, this.now);
  }

  /**
   * Returns the parent's attributes that hold for each of its variations. Several values of an attribute that the
   * variations name are the choices among them, and say nothing of any one.
   */
  private sharedAttributesOf(parent: SheetRecord): { name: string; values: string[] }[] {
    const isVaried = (name: string): boolean =>
      this.namesOf(parent).some((each) => this.variedAttributes.get(each)?.has(name));
    return this.attributesOf(parent).filter(({ name, values }) => values.length === 1 || !isVaried(name));
  }

  private isHidden(record: SheetRecord): boolean {
    return this.columns.flag(record, 'visibility') === 'hidden';
  }

  private isBackordered(record: SheetRecord): boolean {
    const cell = (name: WooColumn): string => this.columns.cell(record, name);
    const isAllowed =
      /^(1|notify)$/.test(this.columns.flag(record, 'backorders')) || cell('inStock') === 'backorder';
    return isAllowed && cell('stock') !== '' && isSoldOut(cell('stock'));
  }

  /** WordPress stores the & of a name as `&amp;`. */
  private decoded(text: string): string {
    return decodeEntities(text, this.toDescription);
  }

  private attributesOf(record: SheetRecord): { name: string; values: string[] }[] {
    return this.columns.attributes(record).map(({ name, values }) => ({
      name: this.decoded(name),
      values: values.map((value) => this.decoded(value)),
    }));
  }

  private isParent(record: SheetRecord): boolean {
    return this.columns.kind(record).startsWith('variable');
  }

  private parentNameOf(record: SheetRecord): string {
    return unescapeCell(this.columns.cell(record, 'parent'));
  }

  private namesOf(record: SheetRecord): string[] {
    const id = this.columns.cell(record, 'id');
    return [unescapeCell(this.columns.cell(record, 'sku')), id && `id:${id}`].filter(Boolean);
  }
}

const fits = (values: readonly string[]): boolean =>
  values.length <= MAX_VALUES && values.every((value) => value.length <= LIMITS.attributeValue);
