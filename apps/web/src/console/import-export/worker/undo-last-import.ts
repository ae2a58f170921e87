import { toCsvFile, undoImport, type ShopClient } from '@huojia/catalogue-file';
import type { Language } from '@huojia/messages';
import type { UndoJob, UndoResult, WorkerMessage } from '../jobs';
import { MAX_REPORT_ROWS } from './import-file';

const HEADERS = { en: ['id', 'name', 'cause'], zh: ['ID', '名称', '保留的原因'] };

export async function undoLastImport(
  shop: ShopClient,
  { last }: UndoJob,
  language: Language,
  post: (message: WorkerMessage) => void,
): Promise<UndoResult> {
  const { report, isSearchable } = await undoImport(
    shop,
    last,
    (step, done, total) => post({ kind: 'progress', progress: { step, done, total } }),
    { language, inConsole: true },
  );
  const rows = report.leftAlone.map(({ id, name, warning }) => [id, name, warning.message]);
  return {
    ...report,
    leftAlone: report.leftAlone.slice(0, MAX_REPORT_ROWS),
    skippedCount: rows.length,
    skippedCsv: new Blob([toCsvFile([HEADERS[language], ...rows])], {
      type: 'text/csv',
    }),
    isSearchable,
  };
}
