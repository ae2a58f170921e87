export { openCatalogue, type Catalogue, type Entry, type FileOptions } from './open-catalogue';
export {
  importCatalogue,
  type ImportOptions,
  type ImportProgress,
  type ImportReport,
} from './sending/import-catalogue';
export { describeMassChange, isMuchOf, NeedsConfirmation, type MassChange } from './sending/mass-change';
export { inRun, readLastImport, readShopSize, undoImport, type UndoReport } from './sending/runs';
export { retryingBriefly, ShopUnavailable, type Shop } from './sending/shop';
export { describeUnindexable, Revisions, waitUntilSearchable } from './sending/wait-until-searchable';
export { MAX_FILE_BYTES } from './sheet/table';
export { UnreadableFile } from './unreadable-file';
export { exportCatalogue, type ExportFormat } from './writing/export-catalogue';
export { CannotExport } from './writing/export-rows';
export { csvFile, refusedRowsCsv } from './writing/to-csv';
export { Warnings } from './warnings';
