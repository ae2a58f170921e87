import { toCsvFile, undoImport, type ShopClient } from '@huojia/catalogue-file';
import type { UndoJob, UndoResult, WorkerMessage } from '../jobs';
import { MAX_REPORT_ROWS } from './import-file';

export async function undoLastImport(
  shop: ShopClient,
  { last }: UndoJob,
  post: (message: WorkerMessage) => void,
): Promise<UndoResult> {
  const { report, isSearchable } = await undoImport(shop, last, (step, done, total) =>
    post({ kind: 'progress', progress: { step, done, total } }),
  );
  const rows = report.leftAlone.map(({ table, id, name, field, cause }) => [
    table,
    id,
    name,
    field ?? '',
    cause,
  ]);
  return {
    ...report,
    leftAlone: report.leftAlone.slice(0, MAX_REPORT_ROWS),
    skippedCount: rows.length,
    skippedCsv: new Blob([toCsvFile([['table', 'id', 'name', 'field', 'cause'], ...rows])], {
      type: 'text/csv',
    }),
    isSearchable,
  };
}
