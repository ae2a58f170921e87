/** The messages that the page and its Web Worker exchange. */
import type {
  CatalogueEntry,
  ExportFormat,
  FileOptions,
  ImportReport,
  SheetPrice,
  SheetSku,
  SkuSheet,
  UndoReport,
} from '@huojia/catalogue-file';
import type { FieldChange, LastImport } from '@huojia/contracts';
import type { Language } from '@huojia/messages';

export interface ImportJob {
  kind: 'preview' | 'import';
  file: File;
  options: FileOptions;
  /** Whether the user has confirmed an import that takes a large share of the goods off sale. */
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

export interface SheetResults {
  priceSheet: SkuSheet<SheetPrice>;
  codeSheet: SkuSheet<SheetSku>;
}

/** Reads a sheet that names SKUs, for a price schedule or for tagging. */
export interface SheetJob {
  kind: keyof SheetResults;
  file: File;
  options: FileOptions;
}

export type Job = ImportJob | ExportJob | UndoJob | SheetJob;

export interface JobProgress {
  step: 'starting' | 'compared' | 'saved' | 'searchable' | 'exported' | 'undone';
  done: number;
  total: number;
}

/** The changes of one column, worded for the page. */
export interface ColumnChanges {
  column: string;
  count: number;
  /** Only the first ones. */
  listed: FieldChange[];
}

export interface ImportResult extends Omit<ImportReport, 'changes'> {
  changes: ColumnChanges[];
  /** The report lists only the first few rejected rows. This counts all of them, and the CSV lists them. */
  refusedCount: number;
  refusedCsv: Blob;
  /** The report lists only the first few conflicts. This counts all of them, and the CSV lists them. */
  conflictCount: number;
  conflictsCsv: Blob;
  isSearchable: boolean;
}

export interface UndoResult extends UndoReport {
  /**
   * The report lists only the first few records that the undo skipped. This counts all of them, and the CSV lists
   * them.
   */
  skippedCount: number;
  skippedCsv: Blob;
  isSearchable: boolean;
}

export type ResultOf<TJob extends Job> = TJob extends ExportJob
  ? Blob
  : TJob extends UndoJob
    ? UndoResult
    : TJob extends SheetJob
      ? SheetResults[TJob['kind']]
      : ImportResult;

/** Why a job failed. `cause` is the key of its message under `transfer.failures`. */
export type JobFailure =
  | { cause: 'tooLarge'; megabytes: number }
  | { cause: 'unreadable'; reason: string; suggestedMap?: string }
  | { cause: 'rejected'; reason: string; code: number }
  | { cause: 'cannotExport' | 'unexpected'; reason: string }
  | { cause: 'fileChanged' | 'needsConfirmation' | 'outage' | 'notLoaded' | 'stopped' };

export interface WorkerRequest {
  job: Job;
  token: string;
  language: Language;
}

export type WorkerMessage =
  | { kind: 'progress'; progress: JobProgress }
  | { kind: 'firstRows'; rows: CatalogueEntry[] }
  | { kind: 'done'; result: ResultOf<Job> }
  | { kind: 'failed'; failure: JobFailure };
