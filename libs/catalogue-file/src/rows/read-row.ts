import {
  Refusal,
  type CategoryNames,
  type ImportAttribute,
  type KeyKind,
  type SkuIdentity,
} from '@huojia/model';
import type { SheetRecord } from '../sheet/read-records';
import type { Warnings } from '../warnings';
import { isRoundedCode, quoted, toCategory, toCode, toParagraphs, toText, toYesOrNo } from './cells';
import type { Columns, Field } from './columns';
import { toCount, toPrice } from './numbers';

/** A row as product takes it: an absent field leaves the stored value alone, and "" clears it. */
export interface FileRow {
  line: number;
  keys?: KeyKind[];
  sku?: string;
  barcode?: string;
  product?: string;
  title?: string;
  brand?: string;
  category?: CategoryNames;
  price?: number;
  stock?: number | '';
  image?: string;
  description?: string;
  onSale?: boolean;
  saleCount?: number;
  commentCount?: number;
  attrs: readonly ImportAttribute[];
}

export type RowIdentity = Pick<FileRow, keyof SkuIdentity>;

export interface Layout extends Columns {
  delimiter: string;
}

const TOTALS = /^(合计|总计|小计|(grand |sub)?totals?)[:：]?$/i;

function cellOf<T>(
  cells: readonly string[],
  index: number | undefined,
  read: (cell: string) => T,
): T | undefined {
  return index === undefined ? undefined : read(cells[index] ?? '');
}

/** Never fails: a row that is refused for its price still repeats its neighbour's code. */
export function readIdentity({ cells }: SheetRecord, { fields, attributes }: Columns): RowIdentity {
  return {
    sku: cellOf(cells, fields.sku, toCode) || undefined,
    barcode: cellOf(cells, fields.barcode, toCode),
    product: cellOf(cells, fields.product, toCode),
    title: cellOf(cells, fields.title, toText) || undefined,
    attrs: attributes
      .map(({ name, index }) => ({ name, value: toText(cells[index] ?? '') }))
      .filter(({ value }) => value !== ''),
  };
}

/** Reads what the cells say. Lengths and ranges are product's to check. */
export function readRow(
  { line, cells }: SheetRecord,
  identity: RowIdentity,
  { fields, delimiter }: Layout,
  warnings: Warnings,
): FileRow | Refusal {
  if (TOTALS.test(identity.sku ?? identity.title ?? '')) {
    return new Refusal('is a row of totals, not goods. Remove it');
  }
  const faults = (['sku', 'barcode', 'product'] as const)
    .filter((field) => isRoundedCode(identity[field] ?? ''))
    .map(
      (field) =>
        `${field}: a spreadsheet has rounded this code to ${quoted(identity[field] ?? '')}. ` +
        'Format the column as text, and enter it again',
    );
  const parsed = <T>(
    field: Field,
    parse: (text: string, commaMayBeDecimal: boolean) => T | Refusal,
  ): T | undefined => {
    const text = cellOf(cells, fields[field], toText);
    const value = text ? parse(text, delimiter === ';') : undefined;
    if (!(value instanceof Refusal)) return value;
    faults.push(`${field}: ${value.message}`);
    return undefined;
  };

  const category = cellOf(cells, fields.category, toCategory);
  if (category?.wasOneOfSeveral) {
    warnings.add('of several categories, the deepest is kept (write \\, for a comma inside a name)', line);
  }
  const row: FileRow = {
    line,
    ...identity,
    brand: cellOf(cells, fields.brand, toText),
    category: category?.names,
    price: parsed('price', toPrice),
    stock: fields.stock === undefined ? undefined : (parsed('stock', toCount) ?? ''),
    image: cellOf(cells, fields.image, toText),
    description: cellOf(cells, fields.description, toParagraphs),
    onSale: parsed('onSale', toYesOrNo),
    saleCount: parsed('saleCount', toCount),
    commentCount: parsed('commentCount', toCount),
  };
  return faults.length > 0 ? new Refusal(faults.join('; ')) : row;
}
