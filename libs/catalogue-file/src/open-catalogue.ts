import { Rejection, type FileRow, type RejectedRow } from '@huojia/contracts';
import { isEqual } from 'es-toolkit';
import { KeyCensus } from './keys/key-census';
import { StampCensus } from './keys/stamp-census';
import { platformOf } from './platforms/platform-of';
import { refuseUnknownWooCommerce } from './platforms/woocommerce-translations';
import { checkShape, swallowsRows } from './rows/check-shape';
import { parseColumnMap } from './rows/column-map';
import { readColumns } from './rows/columns';
import { mayGoOffSale, readIdentity, readRow, stampIn, type Layout } from './rows/read-row';
import { UnreadColumns } from './rows/unread-columns';
import { openTable, type ReadBytes } from './sheet/open-table';
import { unclosedQuote } from './sheet/read-records';
import { MAX_ROWS, saysSomething, TOO_MANY_ROWS, type SheetRecord } from './sheet/table';
import { UnreadableFileError } from './unreadable-file-error';
import { Warnings } from './warnings';

export type CatalogueEntry = FileRow | RejectedRow;

export interface Catalogue {
  rowCount: number;
  attributeNames: string[];
  optionNames: string[];
  hasCodes: boolean;
  hasMoreAttributes: boolean;
  /** Whether it was made by an export. */
  hasStamps: boolean;
  /** Complete once `entries` has been read to its end. */
  warnings: Warnings;
  entries: AsyncIterable<CatalogueEntry>;
  /** How many rows may take a SKU off sale, and a way to read just those ahead of the others. */
  offSaleCount: number;
  offSaleRows: () => AsyncIterable<CatalogueEntry>;
}

/** As the command's options of the same names. */
export interface FileOptions {
  encoding?: string;
  sheet?: string;
  map?: string;
}

/**
 * Checks the whole of a file, so that a broken one is refused before anything changes.
 * @param readBytes Called several times. A CSV file is never held in memory.
 */
export async function openCatalogue(readBytes: ReadBytes, options: FileOptions = {}): Promise<Catalogue> {
  const warnings = new Warnings();
  const map = parseColumnMap(options.map ?? '');
  const found = await openTable(readBytes, { ...options, map }, warnings);
  const platform = map.size === 0 ? platformOf(found.header.cells) : undefined;
  if (!platform && map.size === 0 && found.header.cells[0] === 'ID') {
    for await (const records of found.records()) refuseUnknownWooCommerce(records);
  }
  const table = platform ? await platform.toPlain(found, warnings) : found;
  const { header } = table;
  const layout: Layout = { ...readColumns(header, map, warnings), delimiter: table.delimiter };

  // The header may come again further down, where files were joined.
  const isRow = (record: SheetRecord): boolean =>
    record.fault !== undefined || (saysSomething(record) && !isEqual(record.cells, header.cells));
  async function* rows(): AsyncGenerator<SheetRecord[]> {
    for await (const records of table.records()) yield records.filter(isRow);
  }

  const unreadColumns = new UnreadColumns(header, layout, map);
  let rowCount = 0;
  let offSaleCount = 0;
  let stamps = new StampCensus();
  const census = await KeyCensus.take(async (visit) => {
    rowCount = 0;
    offSaleCount = 0;
    stamps = new StampCensus();
    for await (const records of rows()) {
      rowCount += records.length;
      if (rowCount > MAX_ROWS) throw new UnreadableFileError(TOO_MANY_ROWS);
      for (const record of records) {
        if (swallowsRows(record, layout)) throw unclosedQuote(record.line);
        unreadColumns.inspect(record);
        if (mayGoOffSale(record, layout)) offSaleCount++;
        stamps.add(stampIn(record, layout));
        visit(readIdentity(record, layout), record.line);
      }
    }
  });
  unreadColumns.assertHarmless();
  if (rowCount === 0) warnings.add('there are no rows below the header', header.line);

  await stamps.findOriginals(async (visit) => {
    for await (const records of rows())
      for (const record of records) visit(stampIn(record, layout), readIdentity(record, layout), record.line);
  });

  async function* entries(
    found: Warnings,
    isWanted?: (record: SheetRecord) => boolean,
  ): AsyncGenerator<CatalogueEntry> {
    for await (const records of rows()) {
      for (const record of isWanted ? records.filter(isWanted) : records) {
        const row =
          checkShape(record, layout, found) ?? readKeyedRow(record, layout, { census, stamps }, found);
        yield row instanceof Rejection ? { line: record.line, reason: row.message } : row;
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
  };
}

function readKeyedRow(
  record: SheetRecord,
  layout: Layout,
  { census, stamps }: { census: KeyCensus; stamps: StampCensus },
  warnings: Warnings,
): FileRow | Rejection {
  const identity = readIdentity(record, layout);
  const row = readRow(record, identity, layout, warnings);
  if (row instanceof Rejection) return row;
  const keys = census.ownKeys(identity, record.line);
  if (stamps.isCopy(row.exportStamp, record.line)) row.isCopy = true;
  // In the shop that exported them, their stamps tell twins apart.
  if (keys instanceof Rejection) return row.exportStamp && !row.isCopy ? { ...row, keys: [] } : keys;
  if (keys?.includes('code') === false) {
    warnings.add('the code is on other rows too; each row is kept as a SKU of its own', record.line);
  }
  if (census.hasCodelessTwin(identity)) row.hasCodelessTwin = true;
  return keys ? { ...row, keys } : row;
}
