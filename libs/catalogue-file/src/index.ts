export { MAX_FILE_BYTES, openCatalogue, type Catalogue, type Entry } from './open-catalogue';
export type { FileRow } from './rows/read-row';
export { UnreadableFile } from './unreadable-file';
export { Warnings } from './warnings';
