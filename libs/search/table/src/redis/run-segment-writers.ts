import type { Problem } from '@huojia/messages';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { TableError } from '../table-error';
import type { IndexDefinition } from './index-metadata';
import { RedisFullError } from './with-redis';

const MAX_THREADS = 8;
/** Most of what a thread allocates is short-lived, so a large young generation saves garbage collection. */
const YOUNG_GENERATION_MB = 96;

export interface SegmentWriterData {
  mysqlUrl: string;
  redisUrl: string;
  definition: IndexDefinition;
  queueKey: string;
  indexKey: string;
  version: number;
}

export type SegmentWriterMessage = { rowCount: number } | { error: Problem; isRedisFull: boolean };

/** Runs segment-writer.ts in worker threads until the queue is empty. The first failure terminates every thread. */
export async function runSegmentWriters(
  data: SegmentWriterData,
  batchCount: number,
  onProgress: (rowCount: number) => void,
): Promise<void> {
  // The build bundles the thread's script next to the program.
  const script = join(__dirname, 'segment-writer.js');
  const threads = Array.from(
    { length: Math.min(availableParallelism(), MAX_THREADS, batchCount) },
    () =>
      new Worker(script, {
        workerData: data,
        resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
      }),
  );
  try {
    await Promise.all(threads.map((thread) => waitForExit(thread, onProgress)));
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

function waitForExit(thread: Worker, onProgress: (rowCount: number) => void): Promise<unknown> {
  return new Promise((resolve, reject) => {
    thread.on('exit', resolve).on('error', reject);
    thread.on('message', (message: SegmentWriterMessage) => {
      if ('rowCount' in message) onProgress(message.rowCount);
      else reject(message.isRedisFull ? new RedisFullError(message.error) : new TableError(message.error));
    });
  });
}
