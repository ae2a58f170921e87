import { ExportedProducts, ExportPage, ExportSummary } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { z } from 'zod';
import { escapeForWorkbook } from '../rows/spreadsheet-escaping';
import { shopRetryPolicy, type ShopClient } from '../shop-client';
import { ExportError, ExportRows } from './export-rows';
import { BYTE_ORDER_MARK, toCsv, type Cell } from './to-csv';

export type ExportFormat = 'csv' | 'xlsx';

/** @param skus how many of the `done` rows are SKUs. The rest are products that have no SKU. */
export type ExportProgress = (done: number, total: number, skus: number) => void;

const EXCEL = { rows: 1_048_576, charactersPerCell: 32_767 };

/** Streams a plain catalogue file that holds every SKU, on sale or not, and every product that has no SKU. */
export async function* exportCatalogue(
  shop: ShopClient,
  format: ExportFormat,
  onProgress?: ExportProgress,
): AsyncGenerator<Uint8Array> {
  const summary = await shopRetryPolicy.execute(() =>
    shop.get('/admin/product/export/summary', ExportSummary),
  );
  const pages = pagesOf(shop, summary, onProgress);
  if (format === 'csv') {
    const encoder = new TextEncoder();
    yield encoder.encode(BYTE_ORDER_MARK);
    for await (const rows of pages) yield encoder.encode(toCsv(rows));
    return;
  }
  if (summary.skuCount + summary.emptyProductCount >= EXCEL.rows)
    throw new ExportError(problem('export.tooManyRows', {}));
  const { writeXlsxStream } = await import('hucre');
  const reader = writeXlsxStream(forExcel(pages), { name: 'goods', freezePane: { rows: 1 } }).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

async function* pagesOf(
  shop: ShopClient,
  summary: ExportSummary,
  onProgress?: ExportProgress,
): AsyncGenerator<Cell[][]> {
  const rows = new ExportRows(summary);
  const total = summary.skuCount + summary.emptyProductCount;
  let skus = 0;
  let products = 0;
  const report = (): void => onProgress?.(skus + products, Math.max(skus + products, total), skus);
  yield [rows.header()];
  for await (const page of readAll(shop, 'rows', ExportPage)) {
    yield page.map((sku) => rows.cellsOf(sku));
    skus += page.length;
    report();
  }
  if (summary.emptyProductCount === 0) return;
  for await (const page of readAll(shop, 'products', ExportedProducts)) {
    yield page.map((product) => rows.cellsOf(product));
    products += page.length;
    report();
  }
}

async function* readAll<T extends { id: number }>(
  shop: ShopClient,
  route: string,
  schema: z.ZodType<T[]>,
): AsyncGenerator<T[]> {
  for (let after = 0; ;) {
    const path = `/admin/product/export/${route}/${after}`;
    const page = await shopRetryPolicy.execute(() => shop.get(path, schema));
    const last = page.at(-1);
    if (!last) return;
    yield page;
    after = last.id;
  }
}

async function* forExcel(pages: AsyncIterable<Cell[][]>): AsyncGenerator<(Cell | null)[]> {
  for await (const rows of pages) {
    for (const cells of rows) {
      if (cells.some((cell) => String(cell).length > EXCEL.charactersPerCell)) {
        throw new ExportError(problem('export.cellTooLong', { title: String(cells[3]) }));
      }
      yield cells.map((cell) =>
        cell === ''
          ? null
          : typeof cell === 'string'
            ? escapeControlCharacters(escapeForWorkbook(cell))
            : cell,
      );
    }
  }
}

/**
 * XML cannot hold control characters, so a workbook escapes them, as in _x000B_. The XLSX library does not do this
 * itself. Text that already looks like such an escape has its underscore escaped.
 */
function escapeControlCharacters(text: string): string {
  return text.replace(
    /_(?=x[\da-f]{4}_)|(?![\t\n\r])\p{Cc}/giu,
    (found) => `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}
