/** What the page and its worker say to each other. */
import type { Entry, ExportFormat, FileOptions, ImportReport } from '@huojia/catalogue-file';

export interface ImportJob {
  kind: 'preview' | 'import';
  file: File;
  options: FileOptions;
}

export interface ExportJob {
  kind: 'export';
  format: ExportFormat;
}

export type Job = ImportJob | ExportJob;

export interface Progress {
  step: 'starting' | 'compared' | 'saved' | 'searchable' | 'exported';
  done: number;
  total: number;
}

export interface Report extends ImportReport {
  /** `refused` has only the first few, and the file has them all. */
  refusedCount: number;
  refusedCsv: Blob;
  isSearchable: boolean;
}

export type ResultOf<Asked extends Job> = Asked extends ExportJob ? Blob : Report;

/** `cause` is the key of its message. */
export type Failure =
  | { cause: 'tooLarge'; megabytes: number }
  | { cause: 'unreadable'; reason: string; suggestedMap?: string }
  | { cause: 'refused'; reason: string; code: number }
  | { cause: 'cannotExport' | 'fault'; reason: string }
  | { cause: 'fileChanged' | 'outage' | 'notLoaded' | 'stopped' };

export interface Order {
  job: Job;
  token: string;
}

export type News =
  | { kind: 'progress'; progress: Progress }
  | { kind: 'firstRows'; rows: Entry[] }
  | { kind: 'done'; result: Report | Blob }
  | { kind: 'failed'; failure: Failure };
