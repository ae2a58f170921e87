/**
 * Files are read and written off the page's thread. A large workbook would freeze the page, and a background tab's
 * slowed timers would stall the CSV parser.
 */
import {
  ConfirmationRequiredError,
  ExportError,
  MAX_FILE_BYTES,
  ShopUnavailableError,
  UnreadableFileError,
} from '@huojia/catalogue-file';
import { CallFailed } from '../../../api/call';
import type { Failure, News, Order } from '../jobs';
import { exportFile } from './export-file';
import { importFile } from './import-file';
import { FileChanged } from './read-bytes';
import { shopFor } from './shop';
import { undoLast } from './undo-last';

const tell = (news: News): void => postMessage(news);

function failureOf(error: unknown): Failure {
  if (error instanceof UnreadableFileError)
    return { cause: 'unreadable', reason: error.message, suggestedMap: error.suggestedMap };
  if (error instanceof ExportError) return { cause: 'cannotExport', reason: error.message };
  if (error instanceof CallFailed) return { cause: 'refused', reason: error.message, code: error.code };
  if (error instanceof ShopUnavailableError) return { cause: 'outage' };
  if (error instanceof ConfirmationRequiredError) return { cause: 'needsConfirmation' };
  if (error instanceof FileChanged) return { cause: 'fileChanged' };
  return { cause: 'fault', reason: String(error) };
}

async function carryOut({ job, token }: Order): Promise<News> {
  if ('file' in job && job.file.size > MAX_FILE_BYTES)
    return { kind: 'failed', failure: { cause: 'tooLarge', megabytes: MAX_FILE_BYTES / 1e6 } };
  const shop = shopFor(token);
  try {
    if (job.kind === 'undo') return { kind: 'done', result: await undoLast(shop, job, tell) };
    const result = await (job.kind === 'export' ? exportFile(shop, job, tell) : importFile(shop, job, tell));
    return { kind: 'done', result };
  } catch (error) {
    return { kind: 'failed', failure: failureOf(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Order>) => void carryOut(data).then(tell));
