import { problem } from '@huojia/messages';
import { uniqBy } from 'es-toolkit';
import type { FileOptions } from '../open-catalogue';
import { parseColumnMap } from '../rows/column-map';
import { countKnownColumns } from '../rows/headers';
import type { HeaderRules } from '../table/find-header';
import { openTable, type ReadBytes } from '../table/open-table';
import { rethrowFor, UnreadableFileError } from '../unreadable-file-error';
import { Warnings } from '../warnings';
import { findSkuColumn, FIRST_COLUMN, readSku, readSkuRows, type SheetSku, type SkuSheet } from './sku-sheet';

/** Reads the SKUs that a sheet names, each once. A sheet of one column needs no header. */
export function readCodeSheet(readBytes: ReadBytes, options: FileOptions = {}): Promise<SkuSheet<SheetSku>> {
  return readCodes(readBytes, options).catch(rethrowFor(options));
}

async function readCodes(readBytes: ReadBytes, options: FileOptions): Promise<SkuSheet<SheetSku>> {
  const warnings = new Warnings(options);
  const map = parseColumnMap(options.map ?? '');
  const isByNumber = typeof map.get('sku') === 'number';
  const rules: HeaderRules = {
    // A column's number fits any line, so such a header must show by a name that we know.
    scoreOf: (cells) =>
      findSkuColumn(cells, map) && (!isByNumber || countKnownColumns(cells) > 0) ? cells.length : 0,
    blankHeader(records) {
      const cells = records[0]?.cells.map(() => '') ?? [];
      const isOneColumn = map.size === 0 && records.every((record) => !record.cells.slice(1).some(Boolean));
      if (isOneColumn || (isByNumber && findSkuColumn(cells, map))) return { line: 0, cells };
      throw new UnreadableFileError(problem('sheet.noHeader', { needsPrices: false }));
    },
  };
  const table = await openTable(readBytes, { ...options, rules }, warnings);
  const column = findSkuColumn(table.header.cells, map) ?? FIRST_COLUMN;
  const { rows, refused } = await readSkuRows(table, options, (record) => readSku(record, column));
  return { rows: uniqBy(rows, ({ skuCode, id }) => skuCode ?? id), refused, ...warnings.report() };
}
