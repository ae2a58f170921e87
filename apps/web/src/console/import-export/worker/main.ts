/**
 * The entry point of the Web Worker that runs import, export, undo and sheet jobs. On the main thread, a large
 * workbook would freeze the page, and a background tab's throttled timers would stall the CSV parser.
 */
import {
  ConfirmationRequiredError,
  ExportError,
  MAX_FILE_BYTES,
  readCodeSheet,
  readPriceSheet,
  ShopUnavailableError,
  UnreadableFileError,
  type ShopClient,
} from '@huojia/catalogue-file';
import { textOf, type Language } from '@huojia/messages';
import { ApiError } from '../../../api/client';
import type { Job, JobFailure, ResultOf, WorkerMessage, WorkerRequest } from '../jobs';
import { exportFile } from './export-file';
import { importFile } from './import-file';
import { FileChangedError, readBytes } from './read-bytes';
import { createShopClient } from './shop-client';
import { undoLastImport } from './undo-last-import';

const post = (message: WorkerMessage): void => postMessage(message);

function toFailure(error: unknown, language: Language): JobFailure {
  if (error instanceof UnreadableFileError)
    return { cause: 'unreadable', reason: error.message, suggestedMap: error.suggestedMap };
  if (error instanceof ExportError) return { cause: 'cannotExport', reason: textOf(error.problem, language) };
  if (error instanceof ApiError) return { cause: 'rejected', reason: error.message, code: error.code };
  if (error instanceof ShopUnavailableError) return { cause: 'outage' };
  if (error instanceof ConfirmationRequiredError) return { cause: 'needsConfirmation' };
  if (error instanceof FileChangedError) return { cause: 'fileChanged' };
  return { cause: 'unexpected', reason: String(error) };
}

function start(job: Job, shop: ShopClient, language: Language): Promise<ResultOf<Job>> {
  const audience = { language, inConsole: true };
  switch (job.kind) {
    case 'undo':
      return undoLastImport(shop, job, language, post);
    case 'export':
      return exportFile(shop, job, post);
    case 'priceSheet':
      return readPriceSheet(() => readBytes(job.file), { ...job.options, ...audience });
    case 'codeSheet':
      return readCodeSheet(() => readBytes(job.file), { ...job.options, ...audience });
    default:
      return importFile(shop, job, language, post);
  }
}

async function runJob({ job, token, language }: WorkerRequest): Promise<WorkerMessage> {
  if ('file' in job && job.file.size > MAX_FILE_BYTES)
    return { kind: 'failed', failure: { cause: 'tooLarge', megabytes: MAX_FILE_BYTES / 1e6 } };
  try {
    return { kind: 'done', result: await start(job, createShopClient(token, language), language) };
  } catch (error) {
    return { kind: 'failed', failure: toFailure(error, language) };
  }
}

addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => void runJob(data).then(post));
