import { exportCatalogue, type ExportFormat, type ShopClient } from '@huojia/catalogue-file';
import type { ExportJob, WorkerMessage } from '../jobs';

const MIME_TYPES: Record<ExportFormat, string> = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export async function exportFile(
  shop: ShopClient,
  { format }: ExportJob,
  post: (message: WorkerMessage) => void,
): Promise<Blob> {
  const chunks = exportCatalogue(shop, format, (done, total) =>
    post({ kind: 'progress', progress: { step: 'exported', done, total } }),
  );
  // Each chunk becomes a Blob, which the browser can move from memory to disk.
  const parts: Blob[] = [];
  for await (const chunk of chunks) parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
  return new Blob(parts, { type: MIME_TYPES[format] });
}
