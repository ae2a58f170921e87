/** Plans the rows that describe a product without a SKU, as an export writes them. */
import { cellsOf, type ImportRow } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { pick } from 'es-toolkit';
import type { CurrentProduct } from '../../goods/exported-goods.repository';
import { SHARED_FIELDS, type BatchRow } from './sku-state';
import type { RowRejection } from './validate-rows';

const PRODUCT_FIELDS = ['brand', 'category', ...SHARED_FIELDS] as const;
const SKU_FIELDS = [
  'sku',
  'barcode',
  'variantId',
  'title',
  'price',
  'listPrice',
  'stock',
  'weight',
  'image',
  'description',
] as const;

export interface ProductChange {
  line: number;
  code: string;
  /** Absent for a new product. */
  before?: CurrentProduct;
  /** Only those that differ from the stored ones. */
  fields: Pick<ImportRow, (typeof PRODUCT_FIELDS)[number]>;
}

export interface ProductPlan {
  changes: ProductChange[];
  unchanged: number;
  rejected: RowRejection[];
  /** The other rows, which are about SKUs. */
  skuRows: BatchRow[];
}

export const isAboutProduct = (row: ImportRow): boolean =>
  Boolean(row.product && row.spuName) &&
  SKU_FIELDS.every((field) => row[field] == null) &&
  row.attrs.length + (row.options?.length ?? 0) === 0;

export const mayBeProductRow = (row: BatchRow): boolean =>
  row.isProduct === true || (!row.stamped && isAboutProduct(row));

/** Separates the rows about products from those about SKUs, and decides what becomes of the former. */
export function planProducts(
  rows: readonly BatchRow[],
  storedByCode: ReadonlyMap<string, CurrentProduct | undefined>,
): ProductPlan {
  const plan: ProductPlan = { changes: [], unchanged: 0, rejected: [], skuRows: [] };
  const firstLines = new Map<string, number>();
  for (const row of rows) {
    const code = row.product ?? '';
    const before = storedByCode.get(code);
    // Outside an export, a row with only a product's code and fields refers to that product's SKU.
    if (!mayBeProductRow(row) || (before?.hasSkus && !row.isProduct)) {
      plan.skuRows.push(row);
      continue;
    }
    const firstLine = firstLines.get(code);
    if (firstLine !== undefined) {
      plan.rejected.push({
        line: row.line,
        problems: [problem('import.repeatedKey', { key: 'product', firstLine })],
      });
      continue;
    }
    firstLines.set(code, row.line);
    const wanted = cellsOf(pick(row, PRODUCT_FIELDS));
    const stored = before && cellsOf(before);
    const differing = PRODUCT_FIELDS.filter(
      (field) =>
        wanted.has(field) &&
        wanted.get(field) !== stored?.get(field) &&
        // Once a product has SKUs, their rows determine its sale values.
        !(field === 'spuOptions' && before?.hasSkus),
    );
    if (differing.length > 0)
      plan.changes.push({ line: row.line, code, before, fields: pick(row, differing) });
    else plan.unchanged++;
  }
  return plan;
}
