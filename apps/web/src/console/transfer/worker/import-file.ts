import {
  importCatalogue,
  openCatalogue,
  refusedRowsCsv,
  toCsvFile,
  type CatalogueEntry,
  type ShopClient,
} from '@huojia/catalogue-file';
import type { ImportJob, News, Report } from '../jobs';
import { readBytes } from './read-bytes';

const ROWS_PREVIEWED = 10;
export const LINES_SHOWN = 20;

/** Passes every entry on, and shows the first ones early: a wrong column is plain long before a dry run ends. */
async function* showingFirst(
  entries: AsyncIterable<CatalogueEntry>,
  tell: (news: News) => void,
): AsyncGenerator<CatalogueEntry> {
  const rows: CatalogueEntry[] = [];
  for await (const entry of entries) {
    if (rows.length < ROWS_PREVIEWED) {
      rows.push(entry);
      tell({ kind: 'firstRows', rows });
    }
    yield entry;
  }
}

export async function importFile(
  shop: ShopClient,
  { kind, file, options, isConfirmed }: ImportJob,
  tell: (news: News) => void,
): Promise<Report> {
  const dryRun = kind === 'preview';
  const catalogue = await openCatalogue(() => readBytes(file), options);
  const entries = dryRun ? showingFirst(catalogue.entries, tell) : catalogue.entries;
  const { report, isSearchable } = await importCatalogue(
    shop,
    { ...catalogue, entries },
    {
      source: file.name,
      dryRun,
      isConfirmed,
      onProgress: (step, done, total) => tell({ kind: 'progress', progress: { step, done, total } }),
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
    conflicts: conflicts.slice(0, LINES_SHOWN),
    conflictCount: conflicts.length,
    conflictsCsv: new Blob([toCsvFile([['line', 'column', 'shop', 'file'], ...conflictRows])], {
      type: 'text/csv',
    }),
    refused: report.refused.slice(0, LINES_SHOWN),
    refusedCount: report.refused.length,
    refusedCsv: new Blob([refusedRowsCsv(report.refused)], { type: 'text/csv' }),
    isSearchable,
  };
}
