/**
 * The entry point of the Web Worker that runs import, export and undo jobs. On the main thread, a large workbook
 * would freeze the page, and a background tab's throttled timers would stall the CSV parser.
 */
import {
  ConfirmationRequiredError,
  ExportError,
  MAX_FILE_BYTES,
  ShopUnavailableError,
  UnreadableFileError,
} from '@huojia/catalogue-file';
import { ApiError } from '../../../api/client';
import type { JobFailure, WorkerMessage, WorkerRequest } from '../jobs';
import { exportFile } from './export-file';
import { importFile } from './import-file';
import { FileChangedError } from './read-bytes';
import { createShopClient } from './shop-client';
import { undoLastImport } from './undo-last-import';

const post = (message: WorkerMessage): void => postMessage(message);

function toFailure(error: unknown): JobFailure {
  if (error instanceof UnreadableFileError)
    return { cause: 'unreadable', reason: error.message, suggestedMap: error.suggestedMap };
  if (error instanceof ExportError) return { cause: 'cannotExport', reason: error.message };
  if (error instanceof ApiError) return { cause: 'rejected', reason: error.message, code: error.code };
  if (error instanceof ShopUnavailableError) return { cause: 'outage' };
  if (error instanceof ConfirmationRequiredError) return { cause: 'needsConfirmation' };
  if (error instanceof FileChangedError) return { cause: 'fileChanged' };
  return { cause: 'unexpected', reason: String(error) };
}

async function runJob({ job, token }: WorkerRequest): Promise<WorkerMessage> {
  if ('file' in job && job.file.size > MAX_FILE_BYTES)
    return { kind: 'failed', failure: { cause: 'tooLarge', megabytes: MAX_FILE_BYTES / 1e6 } };
  const shop = createShopClient(token);
  try {
    if (job.kind === 'undo') return { kind: 'done', result: await undoLastImport(shop, job, post) };
    const result = await (job.kind === 'export' ? exportFile(shop, job, post) : importFile(shop, job, post));
    return { kind: 'done', result };
  } catch (error) {
    return { kind: 'failed', failure: toFailure(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => void runJob(data).then(post));
