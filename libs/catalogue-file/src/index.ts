export { openCatalogue, type Catalogue, type Entry, type FileOptions } from './open-catalogue';
export { importCatalogue, type ImportProgress, type ImportReport } from './sending/import-catalogue';
export { retryingBriefly, ShopUnavailable, type Shop } from './sending/shop';
export { Revisions, waitUntilSearchable } from './sending/wait-until-searchable';
export { MAX_FILE_BYTES } from './sheet/table';
export { UnreadableFile } from './unreadable-file';
export { CannotExport, exportCatalogue, type ExportFormat } from './writing/export-catalogue';
export { csvFile, refusedRowsCsv } from './writing/to-csv';
export { Warnings } from './warnings';
