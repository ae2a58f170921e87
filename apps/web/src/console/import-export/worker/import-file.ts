import {
  importCatalogue,
  openCatalogue,
  refusedRowsCsv,
  toCsvFile,
  type CatalogueEntry,
  type ShopClient,
} from '@huojia/catalogue-file';
import type { ImportJob, ImportResult, WorkerMessage } from '../jobs';
import { readBytes } from './read-bytes';

const PREVIEW_ROWS = 10;
export const MAX_REPORT_ROWS = 20;

/**
 * Passes every entry through, and posts the first ones to the page immediately, so that a wrong column shows long
 * before the dry run ends.
 */
async function* withRowPreview(
  entries: AsyncIterable<CatalogueEntry>,
  post: (message: WorkerMessage) => void,
): AsyncGenerator<CatalogueEntry> {
  const rows: CatalogueEntry[] = [];
  for await (const entry of entries) {
    if (rows.length < PREVIEW_ROWS) {
      rows.push(entry);
      post({ kind: 'firstRows', rows });
    }
    yield entry;
  }
}

export async function importFile(
  shop: ShopClient,
  { kind, file, options, isConfirmed }: ImportJob,
  post: (message: WorkerMessage) => void,
): Promise<ImportResult> {
  const dryRun = kind === 'preview';
  const catalogue = await openCatalogue(() => readBytes(file), options);
  const entries = dryRun ? withRowPreview(catalogue.entries, post) : catalogue.entries;
  const { report, isSearchable } = await importCatalogue(
    shop,
    { ...catalogue, entries },
    {
      source: file.name,
      dryRun,
      isConfirmed,
      onProgress: (step, done, total) => post({ kind: 'progress', progress: { step, done, total } }),
    },
  );
  const { conflicts = [] } = report;
  const conflictRows = conflicts.map(({ line, column, shop, source }) => [
    line,
    column ?? '',
    shop ?? '',
    source ?? '',
  ]);
  return {
    ...report,
    conflicts: conflicts.slice(0, MAX_REPORT_ROWS),
    conflictCount: conflicts.length,
    conflictsCsv: new Blob([toCsvFile([['line', 'column', 'shop', 'file'], ...conflictRows])], {
      type: 'text/csv',
    }),
    refused: report.refused.slice(0, MAX_REPORT_ROWS),
    refusedCount: report.refused.length,
    refusedCsv: new Blob([refusedRowsCsv(report.refused)], { type: 'text/csv' }),
    isSearchable,
  };
}
