/**
 * Reads merchants' catalogue files (CSV, Excel, other platforms' exports), imports them through the admin API, and
 * exports the catalogue. It runs both in the `huojia` command and in the console's web worker.
 */
export { openCatalogue, type Catalogue, type CatalogueEntry, type FileOptions } from './open-catalogue';
export {
  importCatalogue,
  type ImportOptions,
  type ImportProgress,
  type ImportReport,
} from './import/import-catalogue';
export { isMassChange, ConfirmationRequiredError, type MassChange } from './import/mass-change';
export { withImportRun, getLastImport, getShopSize, undoImport, type UndoReport } from './import/import-runs';
export { shopRetryPolicy, ShopUnavailableError, type ShopClient } from './shop-client';
export { describeUnindexable, SkuRevisions, waitUntilSearchable } from './import/wait-until-searchable';
export { MAX_FILE_BYTES } from './sheet/table';
export { UnreadableFileError } from './unreadable-file-error';
export { exportCatalogue, type ExportFormat } from './export/export-catalogue';
export { ExportError } from './export/export-rows';
export { toCsvFile } from './export/to-csv';
export { formatChangedValue } from './import/format-changed-value';
export { reasonHeaders } from './refused-rows/reason-columns';
export { Warnings, type WarningReport } from './warnings';
export { readCodeSheet } from './sku-sheets/read-code-sheet';
export {
  readPriceSheet,
  toScheduleItems,
  withSheetLines,
  type SheetPrice,
} from './sku-sheets/read-price-sheet';
export type { SheetSku, SkuSheet } from './sku-sheets/sku-sheet';
