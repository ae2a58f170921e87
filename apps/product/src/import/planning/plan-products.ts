/** Rows about a product that has no SKU, as an export writes them. */
import { cellsOf, type ImportRow, type RejectedRow } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { compact, pick, uniq } from 'es-toolkit';
import { readCurrentProducts, type CurrentProduct } from '../../export/read-exported';
import { findSpus, lockGoods } from './read-stored';
import { SHARED_FIELDS, type BatchRow } from './sku-state';

const PRODUCT_FIELDS = ['brand', 'category', ...SHARED_FIELDS] as const;
const SKU_FIELDS = ['sku', 'barcode', 'title', 'price', 'stock', 'weight', 'image', 'description'] as const;

export interface ProductChange {
  code: string;
  /** Absent for a new product. */
  before?: CurrentProduct;
  /** Only those that differ from the stored ones. */
  fields: Pick<ImportRow, (typeof PRODUCT_FIELDS)[number]>;
}

export interface ProductPlan {
  changes: ProductChange[];
  unchanged: number;
  refused: RejectedRow[];
  skuRows: BatchRow[];
}

export const isAboutProduct = (row: ImportRow): boolean =>
  Boolean(row.product && row.spuName) &&
  SKU_FIELDS.every((field) => row[field] == null) &&
  row.attrs.length + (row.options?.length ?? 0) === 0;

export async function planProducts(
  sql: Sql,
  rows: readonly BatchRow[],
  mode: 'look' | 'lock',
): Promise<ProductPlan> {
  const candidates = new Set(rows.filter((row) => row.isProduct || (!row.stored && isAboutProduct(row))));
  const spuIds = await findSpus(sql, uniq(compact([...candidates].map(({ product }) => product))));
  if (mode === 'lock') await lockGoods(sql, [], [...spuIds.values()]);
  const stored = new Map(
    (await readCurrentProducts(sql, [...spuIds.values()])).map((each) => [each.id, each]),
  );

  const plan: ProductPlan = { changes: [], unchanged: 0, refused: [], skuRows: [] };
  const firstLines = new Map<string, number>();
  for (const row of rows) {
    const code = row.product ?? '';
    const before = stored.get(spuIds.get(code) ?? 0);
    // In any other file, a product's code is also a way to name its only SKU.
    if (!candidates.has(row) || (before?.hasSkus && !row.isProduct)) {
      plan.skuRows.push(row);
      continue;
    }
    const firstLine = firstLines.get(code);
    if (firstLine !== undefined) {
      plan.refused.push({ line: row.line, reason: `has the same product as line ${firstLine}` });
      continue;
    }
    firstLines.set(code, row.line);
    const wanted = cellsOf(pick(row, PRODUCT_FIELDS));
    const held = before && cellsOf(before);
    const differing = PRODUCT_FIELDS.filter(
      (field) =>
        wanted.has(field) &&
        wanted.get(field) !== held?.get(field) &&
        // Once a product has SKUs, their rows speak for its sale values.
        !(field === 'spuOptions' && before?.hasSkus),
    );
    if (differing.length > 0) plan.changes.push({ code, before, fields: pick(row, differing) });
    else plan.unchanged++;
  }
  return plan;
}
