export { openCatalogue, type Catalogue, type CatalogueEntry, type FileOptions } from './open-catalogue';
export {
  importCatalogue,
  type ImportOptions,
  type ImportProgress,
  type ImportReport,
} from './sending/import-catalogue';
export {
  describeMassChange,
  isMassChange,
  ConfirmationRequiredError,
  type MassChange,
} from './sending/mass-change';
export { withImportRun, getLastImport, getShopSize, undoImport, type UndoReport } from './sending/runs';
export { shopRetryPolicy, ShopUnavailableError, type ShopClient } from './sending/shop';
export { describeUnindexable, SkuRevisions, waitUntilSearchable } from './sending/wait-until-searchable';
export { MAX_FILE_BYTES } from './sheet/table';
export { UnreadableFileError } from './unreadable-file-error';
export { exportCatalogue, type ExportFormat } from './writing/export-catalogue';
export { ExportError } from './writing/export-rows';
export { toCsvFile, refusedRowsCsv } from './writing/to-csv';
export { Warnings } from './warnings';
