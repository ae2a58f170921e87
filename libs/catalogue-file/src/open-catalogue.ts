import { Rejection, toRejectedRow, type FileRow, type RejectedRow } from '@huojia/contracts';
import { problem, type Audience } from '@huojia/messages';
import { isEqual } from 'es-toolkit';
import { DuplicateKeys } from './duplicates/duplicate-keys';
import { DuplicateStamps } from './duplicates/duplicate-stamps';
import { detectPlatform } from './platforms/detect-platform';
import { rejectUnknownWooCommerce } from './platforms/woocommerce-translations';
import { allowingReasonColumns, withoutReasonColumns } from './refused-rows/reason-columns';
import { writeRefusedRows } from './refused-rows/write-refused-rows';
import { checkShape, hasUnclosedQuote } from './rows/check-shape';
import { parseColumnMap } from './rows/column-map';
import { readColumns } from './rows/columns';
import { mayGoOffSale, readIdentity, readRow, readStamp, type RowLayout } from './rows/read-row';
import { UnknownColumnChecker } from './rows/unknown-columns';
import { unclosedQuoteError } from './sheet/read-csv';
import { isNonEmpty, MAX_ROWS, TOO_MANY_ROWS, type SheetRecord } from './sheet/table';
import { catalogueHeaderRules } from './table/find-header';
import { openTable, type ReadBytes } from './table/open-table';
import { rethrowFor, UnreadableFileError } from './unreadable-file-error';
import { Warnings } from './warnings';

export type CatalogueEntry = FileRow | RejectedRow;

/** A catalogue file that has been validated, and whose rows can now be streamed. */
export interface Catalogue {
  rowCount: number;
  attributeNames: string[];
  optionNames: string[];
  hasCodes: boolean;
  hasMoreAttributes: boolean;
  /** Whether the file has export stamps, that is, whether our own export wrote it. */
  hasStamps: boolean;
  /** The list is complete only after `entries` has been read to its end. */
  warnings: Warnings;
  entries: AsyncIterable<CatalogueEntry>;
  /**
   * The number of rows that may take a SKU off sale. `offSaleRows` streams only those, for a dry run before the import.
   */
  offSaleCount: number;
  offSaleRows: () => AsyncIterable<CatalogueEntry>;
  /** Streams a CSV file of these rows as the merchant wrote them, with their reasons. It can be imported in turn. */
  refusedRowsCsv: (refused: readonly RejectedRow[]) => AsyncIterable<string>;
  audience: Audience;
}

/** These mirror the options of `huojia import`, and say how errors and warnings are worded. */
export interface FileOptions extends Audience {
  encoding?: string;
  sheet?: string;
  map?: string;
}

/**
 * Validates the whole file first, so that a broken one is rejected before anything changes.
 * @param readBytes is called several times, because a CSV file is never held in memory
 */
export function openCatalogue(readBytes: ReadBytes, options: FileOptions = {}): Promise<Catalogue> {
  return readCatalogue(readBytes, options).catch(rethrowFor(options));
}

async function readCatalogue(readBytes: ReadBytes, options: FileOptions): Promise<Catalogue> {
  const { language = 'en', inConsole } = options;
  const audience = { language, inConsole };
  const warnings = new Warnings(audience);
  const map = parseColumnMap(options.map ?? '');
  const rules = catalogueHeaderRules(map);
  const opened = await openTable(readBytes, { ...options, rules: allowingReasonColumns(rules) }, warnings);
  const source = await withoutReasonColumns(opened, rules);
  const platform = map.size === 0 ? detectPlatform(source.header.cells) : undefined;
  if (!platform && map.size === 0 && source.header.cells[0] === 'ID') {
    for await (const records of source.records()) rejectUnknownWooCommerce(records);
  }
  const table = platform ? await platform.toPlain(source, warnings) : source;
  const { header } = table;
  const layout: RowLayout = { ...readColumns(header, map, warnings), delimiter: table.delimiter };

  // The header may be repeated further down, where two files were concatenated.
  const isRow = (record: SheetRecord): boolean =>
    record.error !== undefined || (isNonEmpty(record) && !isEqual(record.cells, header.cells));
  async function* rows(): AsyncGenerator<SheetRecord[]> {
    for await (const records of table.records()) yield records.filter(isRow);
  }

  const unknownColumns = new UnknownColumnChecker(header, layout, map);
  let rowCount = 0;
  let offSaleCount = 0;
  let stamps = new DuplicateStamps();
  const duplicateKeys = await DuplicateKeys.scan(async (visit) => {
    rowCount = 0;
    offSaleCount = 0;
    stamps = new DuplicateStamps();
    for await (const records of rows()) {
      rowCount += records.length;
      if (rowCount > MAX_ROWS) throw new UnreadableFileError(TOO_MANY_ROWS);
      for (const record of records) {
        if (hasUnclosedQuote(record, layout)) throw unclosedQuoteError(record.line);
        unknownColumns.inspect(record);
        if (mayGoOffSale(record, layout)) offSaleCount++;
        stamps.add(readStamp(record, layout));
        visit(readIdentity(record, layout), record.line);
      }
    }
  });
  unknownColumns.assertHarmless();
  if (rowCount === 0) warnings.add(problem('file.noRows', {}), header.line);

  await stamps.findOriginals(async (visit) => {
    for await (const records of rows())
      for (const record of records)
        visit(readStamp(record, layout), readIdentity(record, layout), record.line);
  });

  async function* entries(
    rowWarnings: Warnings,
    isWanted?: (record: SheetRecord) => boolean,
  ): AsyncGenerator<CatalogueEntry> {
    for await (const records of rows()) {
      for (const record of isWanted ? records.filter(isWanted) : records) {
        const row =
          checkShape(record, layout, rowWarnings) ??
          readKeyedRow(record, layout, { duplicateKeys, stamps }, rowWarnings);
        yield row instanceof Rejection ? toRejectedRow(record.line, row.problems, audience) : row;
      }
    }
  }
  return {
    rowCount,
    attributeNames: layout.attributes.map(({ name }) => name),
    optionNames: layout.options.map(({ name }) => name),
    hasCodes: layout.fields.sku !== undefined,
    hasMoreAttributes: layout.fields.moreAttributes !== undefined,
    hasStamps: layout.fields.exportStamp !== undefined,
    warnings,
    entries: entries(warnings),
    offSaleCount,
    offSaleRows: () => entries(new Warnings(), (record) => mayGoOffSale(record, layout)),
    refusedRowsCsv: (refused) => writeRefusedRows({ source, plain: table, layout }, refused, language),
    audience,
  };
}

function readKeyedRow(
  record: SheetRecord,
  layout: RowLayout,
  { duplicateKeys, stamps }: { duplicateKeys: DuplicateKeys; stamps: DuplicateStamps },
  warnings: Warnings,
): FileRow | Rejection {
  const identity = readIdentity(record, layout);
  const row = readRow(record, identity, layout, warnings);
  if (row instanceof Rejection) return row;
  const keys = duplicateKeys.uniqueKeysOf(identity, record.line);
  if (stamps.isCopy(row.exportStamp, record.line)) row.isCopy = true;
  // Identical rows are accepted if they have their own export stamps, by which the shop can tell them apart.
  if (keys instanceof Rejection) return row.exportStamp && !row.isCopy ? { ...row, keys: [] } : keys;
  if (keys?.includes('code') === false) warnings.add(problem('row.sharedCode', {}), record.line);
  if (duplicateKeys.hasCodelessTwin(identity)) row.hasCodelessTwin = true;
  return keys ? { ...row, keys } : row;
}
