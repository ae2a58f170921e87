import { toCsvFile, undoImport, type ShopClient } from '@huojia/catalogue-file';
import type { News, UndoJob, Undone } from '../jobs';
import { LINES_SHOWN } from './import-file';

export async function undoLast(
  shop: ShopClient,
  { last }: UndoJob,
  tell: (news: News) => void,
): Promise<Undone> {
  const { report, isSearchable } = await undoImport(shop, last, (step, done, total) =>
    tell({ kind: 'progress', progress: { step, done, total } }),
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
    leftAlone: report.leftAlone.slice(0, LINES_SHOWN),
    leftCount: rows.length,
    leftCsv: new Blob([toCsvFile([['table', 'id', 'name', 'field', 'cause'], ...rows])], {
      type: 'text/csv',
    }),
    isSearchable,
  };
}
