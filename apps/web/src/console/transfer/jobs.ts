/** What the page and its worker say to each other. */
import type {
  CatalogueEntry,
  ExportFormat,
  FileOptions,
  ImportReport,
  UndoReport,
} from '@huojia/catalogue-file';
import type { LastImport } from '@huojia/contracts';

export interface ImportJob {
  kind: 'preview' | 'import';
  file: File;
  options: FileOptions;
  /** Whether the user has agreed to withdraw much of the shop. */
  isConfirmed: boolean;
}

export interface ExportJob {
  kind: 'export';
  format: ExportFormat;
}

export interface UndoJob {
  kind: 'undo';
  last: Pick<LastImport, 'id' | 'steps'>;
}

export type Job = ImportJob | ExportJob | UndoJob;

export interface Progress {
  step: 'starting' | 'compared' | 'saved' | 'searchable' | 'exported' | 'undone';
  done: number;
  total: number;
}

export interface Report extends ImportReport {
  /** `refused` has only the first few, and the file has them all. */
  refusedCount: number;
  refusedCsv: Blob;
  /** Likewise for `conflicts`. */
  conflictCount: number;
  conflictsCsv: Blob;
  isSearchable: boolean;
}

export interface Undone extends UndoReport {
  /** `leftAlone` has only the first few, and the file has them all. */
  leftCount: number;
  leftCsv: Blob;
  isSearchable: boolean;
}

export type ResultOf<Asked extends Job> = Asked extends ExportJob
  ? Blob
  : Asked extends UndoJob
    ? Undone
    : Report;

/** `cause` is the key of its message. */
export type Failure =
  | { cause: 'tooLarge'; megabytes: number }
  | { cause: 'unreadable'; reason: string; suggestedMap?: string }
  | { cause: 'refused'; reason: string; code: number }
  | { cause: 'cannotExport' | 'fault'; reason: string }
  | { cause: 'fileChanged' | 'needsConfirmation' | 'outage' | 'notLoaded' | 'stopped' };

export interface Order {
  job: Job;
  token: string;
}

export type News =
  | { kind: 'progress'; progress: Progress }
  | { kind: 'firstRows'; rows: CatalogueEntry[] }
  | { kind: 'done'; result: Report | Undone | Blob }
  | { kind: 'failed'; failure: Failure };
