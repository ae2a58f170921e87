import { ExportStamp, keysBesideCode, matchKeyOf, type RejectedRow } from '@huojia/contracts';
import { problem, textOf, type Language } from '@huojia/messages';
import { stringify } from 'csv-stringify/sync';
import { compact } from 'es-toolkit';
import { BYTE_ORDER_MARK } from '../export/to-csv';
import { readIdentity, readStamp, type RowLayout } from '../rows/read-row';
import { escapeOwnCell } from '../rows/spreadsheet-escaping';
import type { SheetRecord, Table } from '../sheet/table';
import { reasonHeaders } from './reason-columns';

export interface OpenedFile {
  /** The rows as the merchant wrote them. */
  source: Table;
  /** The same rows in our plain format, which `layout` describes. For a plain file, it is `source` itself. */
  plain: Table;
  layout: RowLayout;
}

/** Streams a CSV file of the refused rows as the merchant wrote them, each after its row number and its reason. */
export async function* writeRefusedRows(
  file: OpenedFile,
  refused: readonly RejectedRow[],
  language: Language,
): AsyncGenerator<string> {
  const { source, plain, layout } = file;
  const { sku, barcode, product, variantId } = layout.fields;
  const codeColumns = new Set(source === plain ? [sku, barcode, product, variantId] : []);
  const format = (prefix: readonly string[], cells: readonly string[]): string[] => [
    ...prefix.map((cell) => escapeOwnCell(cell, false)),
    ...cells.map((cell, index) => escapeOwnCell(cell, codeColumns.has(index))),
  ];
  const toCsv = (rows: string[][]): string =>
    stringify(rows, {
      // Semicolons stay, because they tell an import that 1,234 may have a decimal comma.
      delimiter: source.delimiter === ';' ? ';' : ',',
      record_delimiter: 'windows',
      quoted_match: /[,;\t\r\n]/,
    });

  yield BYTE_ORDER_MARK + toCsv([format(reasonHeaders(language), source.header.cells)]);
  if (refused.length === 0) return;
  const reasons = new Map(refused.map(({ line, reason }) => [line, reason]));
  const lines = await findLinesToWrite(file, reasons);
  const needed = textOf(problem('row.neededByRefused', {}), language);
  for await (const records of source.records()) {
    const wanted = records.filter(({ line }) => lines.has(line));
    yield toCsv(wanted.map(({ line, cells }) => format([String(line), reasons.get(line) ?? needed], cells)));
  }
}

/**
 * A refused row may mean something else alone. A variant takes its name from its product's row, and a row whose code
 * another row shares would overwrite that row's SKU. Such other rows are therefore written too.
 */
async function findLinesToWrite(
  { plain, layout }: OpenedFile,
  reasons: ReadonlyMap<number, string>,
): Promise<Set<number>> {
  const refusedKeys = new Set<string>();
  for await (const records of plain.records()) {
    for (const record of records.filter(({ line }) => reasons.has(line))) {
      const identity = readIdentity(record, layout);
      // A row with a new code may also take over the SKU of a row that has none.
      const codeless = keysBesideCode(identity).map((kind) => matchKeyOf(kind, { ...identity, sku: null }));
      for (const key of compact([...keysOf(record, layout), ...codeless])) refusedKeys.add(key);
    }
  }

  const lines = new Set(reasons.keys());
  for await (const records of plain.records()) {
    for (const record of records) {
      if (!reasons.has(record.line) && !keysOf(record, layout).some((key) => refusedKeys.has(key))) continue;
      for (const line of [record.line, ...(record.relatedLines ?? [])]) lines.add(line);
    }
  }
  return lines;
}

function keysOf(record: SheetRecord, layout: RowLayout): string[] {
  const identity = readIdentity(record, layout);
  const stamp = readStamp(record, layout);
  // Every key includes the code, so a row that has one shares keys only with rows of that code.
  const kinds = identity.sku ? (['code'] as const) : (['barcode', 'options', 'title'] as const);
  return compact([
    ...kinds.map((kind) => matchKeyOf(kind, identity)),
    stamp && ExportStamp.subjectKeyOf(stamp),
  ]);
}
