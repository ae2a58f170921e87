import {
  formatChangedValue,
  importCatalogue,
  openCatalogue,
  toCsvFile,
  type CatalogueEntry,
  type ShopClient,
} from '@huojia/catalogue-file';
import type { ImportChanges } from '@huojia/contracts';
import { columnName, type Language } from '@huojia/messages';
import type { ColumnChanges, ImportJob, ImportResult, WorkerMessage } from '../jobs';
import { readBytes } from './read-bytes';

const PREVIEW_ROWS = 10;
export const MAX_REPORT_ROWS = 20;
const CONFLICT_HEADERS = {
  en: ['line', 'column', 'shop', 'file'],
  zh: ['行号', '列', '店里的值（保留）', '文件里的值'],
};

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

function groupChanges({ totals, listed }: ImportChanges, language: Language): ColumnChanges[] {
  return totals.map(({ column, count }) => ({
    column,

    count,
    listed: listed
      .filter((change) => change.column === column)
      .map((change) => ({
        ...change,
        from: formatChangedValue(column, change.from, language),
        to: formatChangedValue(column, change.to, language),
      })),
  }));
}

export async function importFile(
  shop: ShopClient,
  { kind, file, options, isConfirmed }: ImportJob,
  language: Language,
  post: (message: WorkerMessage) => void,
): Promise<ImportResult> {
  const dryRun = kind === 'preview';
  const catalogue = await openCatalogue(() => readBytes(file), { ...options, language, inConsole: true });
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
    column === null ? '' : columnName(column, language),
    shop ?? '',
    source ?? '',
  ]);
  const refusedParts: string[] = [];
  for await (const part of catalogue.refusedRowsCsv(report.refused)) refusedParts.push(part);
  return {
    ...report,
    changes: report.changes ? groupChanges(report.changes, language) : [],
    conflicts: conflicts.slice(0, MAX_REPORT_ROWS),
    conflictCount: conflicts.length,
    conflictsCsv: new Blob([toCsvFile([CONFLICT_HEADERS[language], ...conflictRows])], {
      type: 'text/csv',
    }),
    refused: report.refused.slice(0, MAX_REPORT_ROWS),
    refusedCount: report.refused.length,
    refusedCsv: new Blob(refusedParts, { type: 'text/csv' }),
    isSearchable,
  };
}
