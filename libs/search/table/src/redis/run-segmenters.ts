import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { TableError } from '../table-error';
import type { Definition } from './table-index';
import { RedisFull } from './with-redis';

const MAX_THREADS = 8;

export interface SegmenterJob {
  from: string;
  redis: string;
  definition: Definition;
  queue: string;
  index: string;
  version: number;
}

export type SegmenterMessage = { done: number } | { failure: string; isFull: boolean };

/** Resolves when the queue is empty and its rows are written. The first failure ends every thread. */
export async function runSegmenters(
  job: SegmenterJob,
  batches: number,
  onDone: (rows: number) => void,
): Promise<void> {
  const threads = Array.from(
    { length: Math.min(availableParallelism(), MAX_THREADS, batches) },
    // The build puts it beside the program. Most of what a thread allocates dies young, if it is given the room.
    () =>
      new Worker(join(__dirname, 'segmenter.js'), {
        workerData: job,
        resourceLimits: { maxYoungGenerationSizeMb: 96 },
      }),
  );
  const untilEnd = (thread: Worker): Promise<unknown> =>
    new Promise((resolve, reject) => {
      thread.on('exit', resolve).on('error', reject);
      thread.on('message', (message: SegmenterMessage) => {
        if ('done' in message) onDone(message.done);
        else reject(new (message.isFull ? RedisFull : TableError)(message.failure));
      });
    });
  try {
    await Promise.all(threads.map(untilEnd));
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
