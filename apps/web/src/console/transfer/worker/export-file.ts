import { exportCatalogue, type ExportFormat, type ShopClient } from '@huojia/catalogue-file';
import type { ExportJob, News } from '../jobs';

const TYPES: Record<ExportFormat, string> = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export async function exportFile(
  shop: ShopClient,
  { format }: ExportJob,
  tell: (news: News) => void,
): Promise<Blob> {
  const chunks = exportCatalogue(shop, format, (done, total) =>
    tell({ kind: 'progress', progress: { step: 'exported', done, total } }),
  );
  // As blobs, which a browser can move out of memory.
  const parts: Blob[] = [];
  for await (const chunk of chunks) parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
  return new Blob(parts, { type: TYPES[format] });
}
