import { LIMITS } from '@huojia/model';
import { uniq } from 'es-toolkit';
import { unguard } from '../rows/guard';
import { saysSomething, type SheetRecord } from '../sheet/table';
import { UnreadableFile } from '../unreadable-file';
import type { Warnings } from '../warnings';
import { htmlReader } from './html-text';
import { plainTable, withPoint, type PlainRow, type Platform } from './platform';
import { listIn, WooColumns, type WooColumn } from './woocommerce-columns';

const DAY_MS = 86_400_000;
const YEAR_FIRST = /^\d{4}[-/]\d\d?[-/]\d\d?([ T]\d\d?:\d\d(:\d\d)?)?$/;

/** A row is a simple product, a variable one, or a variation, which names its parent and may be far from it. */
export const wooCommerce: Platform = {
  recognises: (headers) => new WooColumns(headers).has('type', 'regularPrice', 'salePrice'),

  async toPlain(table, warnings) {
    const reader = new WooReader(new WooColumns(table.header.cells), await htmlReader(true));
    for await (const records of table.records()) for (const record of records) reader.survey(record);
    for await (const records of table.records())
      for (const record of records) reader.warnOf(record, warnings);
    const { columns } = reader;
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
      onSale: ['published'],
    });
    if (columns.hasWeight) fields.push('weight');
    return plainTable(table, fields, reader.attributeNames, async function* () {
      for await (const records of table.records())
        yield records.filter(saysSomething).flatMap((record) => reader.toSku(record) ?? []);
    });
  },
};

/** Its values are in English in every language. Read as a plain file, its parents would become goods. */
export function refuseUnknownWooCommerce(firstRecords: readonly SheetRecord[]): void {
  const isWoo = ({ cells: [id = '', kind = ''] }: SheetRecord): boolean =>
    /^\d+$/.test(id) && /^(simple|variable|variation)(,|$)/.test(kind);
  if (!firstRecords.some(isWoo)) return;
  throw new UnreadableFile(
    'This looks like a WooCommerce export, with headers that are not known. ' +
      "Set your WordPress user's language to English, and export all columns again.",
  );
}

class WooReader {
  readonly attributeNames = new Set<string>();
  private readonly parents = new Map<string, SheetRecord>();
  private readonly namedParents = new Set<string>();
  /** One moment for the whole file, which is read several times. */
  private readonly now = Date.now();

  constructor(
    readonly columns: WooColumns,
    private readonly toDescription: (html: string) => string,
  ) {}

  survey(record: SheetRecord): void {
    for (const { name } of this.columns.attributes(record)) this.attributeNames.add(name);
    if (this.isParent(record)) for (const name of this.namesOf(record)) this.parents.set(name, record);
    else this.namedParents.add(this.parentNameOf(record));
  }

  warnOf(record: SheetRecord, warnings: Warnings): void {
    const warn = (isSo: boolean, message: string): void => {
      if (isSo) warnings.add(message, record.line);
    };
    const kind = this.columns.kind(record);
    warn(
      kind === 'grouped',
      'a grouped product has no price of its own, and is left out. Its members are imported',
    );
    warn(kind === 'external', 'an external product is imported without its link to the other shop');
    warn(this.columns.cell(record, 'visibility') === 'hidden', 'a hidden product will be found by search');
    warn(
      Boolean(this.columns.cell(record, 'saleStart') || this.columns.cell(record, 'saleEnd')),
      'a sale price has dates. The price in force today is imported, and will not change by itself',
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
        : { source, fault: 'is a variable product with no variation in the file, so it has no price' };
    }
    const isVariation = columns.kind(source).endsWith('variation');
    const product = isVariation ? this.parents.get(this.parentNameOf(source)) : source;
    if (!product)
      return {
        source,
        fault: `Parent: the file has no variable product ${JSON.stringify(this.parentNameOf(source))}`,
      };

    const date = (['saleStart', 'saleEnd'] as const)
      .map((name) => columns.cell(source, name))
      .find((cell) => cell && !YEAR_FIRST.test(cell));
    if (date && columns.cell(source, 'salePrice')) {
      return {
        source,
        fault: `the sale's date ${JSON.stringify(date)} can be read in two ways. Write it as 2027-01-31`,
      };
    }

    const own = (name: WooColumn): string => columns.cell(source, name);
    const inherited = (name: WooColumn): string => own(name) || columns.cell(product, name);
    const images = uniq([source, product].flatMap((row) => listIn(columns.cell(row, 'images'))));
    const stock = own('stock') === 'parent' ? columns.cell(product, 'stock') : own('stock');
    // A parent's attribute with several values lists the choices, and says nothing of one variation.
    const shared = isVariation ? columns.attributes(product).filter(({ values }) => values.length === 1) : [];
    return {
      source,
      attrs: [...columns.attributes(source), ...shared]
        .filter(({ values }) => fits(values))
        .map(({ name, values }) => ({ name, value: values.join(', ') })),
      values: {
        sku: own('sku'),
        barcode: own('barcode'),
        product: isVariation || !own('sku') ? this.namesOf(product)[0] : '',
        title: inherited('name'),
        spuName: columns.cell(product, 'name'),
        brand: listIn(inherited('brands'))[0],
        category: inherited('categories').replaceAll('|', '\\|'),
        price: withPoint(this.isOnOffer(source) ? own('salePrice') : own('regularPrice')),
        stock: stock || (own('inStock') === '0' ? '0' : ''),
        weight: columns.kilograms(source) || columns.kilograms(product),
        image: images[0],
        images: images.join('\n'),
        // The export writes a line break as \n.
        description: this.toDescription(
          (inherited('description') || inherited('summary')).replace(/(?<!\\)\r?\\n/g, '\n'),
        ),
        onSale: String([source, product].every((row) => /^(1|true|)$/i.test(columns.cell(row, 'published')))),
      },
    };
  }

  private isOnOffer(record: SheetRecord): boolean {
    const [start, end] = [this.columns.cell(record, 'saleStart'), this.columns.cell(record, 'saleEnd')];
    // A date with no time lasts to the end of its day.
    const isOutside =
      this.now < Date.parse(start) || this.now > Date.parse(end) + (end.includes(':') ? 0 : DAY_MS);
    return this.columns.cell(record, 'salePrice') !== '' && !isOutside;
  }

  private isParent(record: SheetRecord): boolean {
    return this.columns.kind(record).startsWith('variable');
  }

  private parentNameOf(record: SheetRecord): string {
    return unguard(this.columns.cell(record, 'parent'));
  }

  private namesOf(record: SheetRecord): string[] {
    const id = this.columns.cell(record, 'id');
    return [unguard(this.columns.cell(record, 'sku')), id && `id:${id}`].filter(Boolean);
  }
}

const fits = (values: readonly string[]): boolean => values.join(', ').length <= LIMITS.attributeValue;
