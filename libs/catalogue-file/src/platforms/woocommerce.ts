import { LIMITS, Rejection } from '@huojia/contracts';
import { uniq } from 'es-toolkit';
import { escapeCategoryName } from '../rows/cells';
import { unescapeCell } from '../rows/spreadsheet-escaping';
import { isNonEmpty, type SheetRecord } from '../sheet/table';
import type { Warnings } from '../warnings';
import { decodeEntities, htmlReader } from './html-text';
import { DATED_OFFER, isOfferInForce, isYearFirst } from './offer-dates';
import { toPlainTable, withDecimalPoint, type PlainRow, type Platform } from './platform';
import { BACKORDERED, HIDDEN, isSoldOut } from './platform-rows';
import { parseList, WooColumns, type WooColumn } from './woocommerce-columns';
import { rejectUnknownColumns } from './woocommerce-translations';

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
      warnings.add('the file has no "Published" column, so any drafts in it go on sale too');
    const fields = columns.fieldsFrom({
      sku: ['sku'],
      barcode: ['barcode'],
      product: ['parent'],
      title: ['name'],
      spuName: ['name'],
      brand: ['brands'],
      category: ['categories'],
      price: ['regularPrice'],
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
  private readonly namedParents = new Set<string>();
  /** The file is read several times, and every pass must compare the dates of sale prices with the same instant. */
  private readonly now = Date.now();

  constructor(
    readonly columns: WooColumns,
    private readonly toDescription: (html: string) => string,
  ) {}

  collect(record: SheetRecord): void {
    rejectUnknownColumns(record, this.columns);
    for (const { name } of this.attributesOf(record)) this.attributeNames.add(name);
    if (this.isParent(record)) for (const name of this.namesOf(record)) this.parents.set(name, record);
    else this.namedParents.add(this.parentNameOf(record));
  }

  addWarnings(record: SheetRecord, warnings: Warnings): void {
    const warn = (condition: boolean, message: string): void => {
      if (condition) warnings.add(message, record.line);
    };
    const kind = this.columns.kind(record);
    warn(
      kind === 'grouped',
      'a grouped product has no price of its own, and is left out. Its members are imported',
    );
    warn(kind === 'external', 'an external product is imported without its link to the other shop');
    warn(this.isHidden(record), HIDDEN);
    warn(this.isBackordered(record), BACKORDERED);
    warn(
      Boolean(this.columns.cell(record, 'saleStart') || this.columns.cell(record, 'saleEnd')),
      DATED_OFFER,
    );
    warn(
      !this.isParent(record) && this.columns.attributes(record).some(({ values }) => !fits(values)),
      `an attribute whose values have over ${LIMITS.attributeValue} characters in all is left out`,
    );
  }

  toSku(source: SheetRecord): PlainRow | undefined {
    const { columns } = this;
    if (columns.kind(source) === 'grouped') return undefined;
    if (this.isParent(source)) {
      const isNamed = this.namesOf(source).some((name) => this.namedParents.has(name));
      return isNamed
        ? undefined
        : { source, error: 'is a variable product with no variation in the file, so it has no price' };
    }
    const isVariation = columns.kind(source).endsWith('variation');
    const product = isVariation ? this.parents.get(this.parentNameOf(source)) : source;
    if (!product)
      return {
        source,
        error: `Parent: the file has no variable product ${JSON.stringify(this.parentNameOf(source))}`,
      };

    const date = (['saleStart', 'saleEnd'] as const)
      .map((name) => columns.cell(source, name))
      .find((cell) => cell && !isYearFirst(cell));
    if (date && columns.cell(source, 'salePrice')) {
      return {
        source,
        error: `the sale's date ${JSON.stringify(date)} can be read in two ways. Write it as 2027-01-31`,
      };
    }

    const isOnOffer = this.isOnOffer(source);
    if (isOnOffer instanceof Rejection) return { source, error: isOnOffer.message };

    const own = (name: WooColumn): string => columns.cell(source, name);
    const inherited = (name: WooColumn): string => own(name) || columns.cell(product, name);
    const images = uniq([source, product].flatMap((row) => parseList(columns.cell(row, 'images'))));
    const stockHolder = own('stock') === 'parent' ? product : source;
    const stock = columns.cell(stockHolder, 'stock') || (columns.flag(source, 'inStock') === '0' ? '0' : '');
    const isPublished = [source, product].every((row) => /^1?$/.test(columns.flag(row, 'published')));
    // A parent's attribute with several values lists the choices, and says nothing of one variation.
    const shared = isVariation ? this.attributesOf(product).filter(({ values }) => values.length === 1) : [];
    return {
      source,
      attrs: [...this.attributesOf(source), ...shared]
        .filter(({ values }) => fits(values))
        .map(({ name, values }) => ({ name, value: values.join(', ') })),
      values: {
        sku: own('sku'),
        barcode: own('barcode'),
        product: isVariation || !own('sku') ? this.namesOf(product)[0] : '',
        title: this.decoded(inherited('name')),
        spuName: this.decoded(columns.cell(product, 'name')),
        brand: parseList(this.decoded(inherited('brands')))[0],
        category: decodeEntities(inherited('categories').replaceAll('|', '\\|'), (entity) =>
          escapeCategoryName(this.toDescription(entity)),
        ),
        price: withDecimalPoint(isOnOffer ? own('salePrice') : own('regularPrice')),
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

  private isOnOffer(record: SheetRecord): boolean | Rejection {
    const cell = (name: WooColumn): string => this.columns.cell(record, name);
    return cell('salePrice') !== '' && isOfferInForce(cell('saleStart'), cell('saleEnd'), this.now);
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

const fits = (values: readonly string[]): boolean => values.join(', ').length <= LIMITS.attributeValue;
