/** A worker thread: takes ids from the queue, reads their rows, and writes them as segments. */
import { RedisIndex, SegmentBuilder, toTextDocument } from '@huojia/search/redis-index';
import { parentPort, workerData } from 'node:worker_threads';
import { quoted, SourceTable } from '../source-table';
import { TableError } from '../table-error';
import type { SegmenterJob, SegmenterMessage } from './run-segmenters';
import { toTexts } from './table-index';
import { RedisFull, withRedis } from './with-redis';

/** Of each column. It bounds the memory that a read of 250 rows takes. */
const MAX_CHARACTERS = 500_000;

const job = workerData as SegmenterJob;
const tell = (message: SegmenterMessage): void => parentPort?.postMessage(message);

async function refresh(ids: readonly string[], source: SourceTable, index: RedisIndex): Promise<void> {
  const { title, text } = job.definition;
  const cells = [title, ...text].map((column) =>
    column ? `LEFT(${quoted(column)}, ${MAX_CHARACTERS})` : 'NULL',
  );
  const gone: string[] = [];
  let builder = new SegmentBuilder();
  for await (const rows of source.cellsOf(ids, cells)) {
    for (const [id, found] of rows) {
      if (found) builder.add(toTextDocument(id, toTexts(found)));
      else gone.push(id);
      if (!builder.isFull) continue;
      await index.write(builder.build(), job.version);
      builder = new SegmentBuilder();
    }
    tell({ done: rows.length });
  }
  await index.write(builder.build(), job.version);
  await index.remove(gone);
}

SourceTable.using({ ...job.definition, from: job.from }, (source) =>
  withRedis(job.redis, async (redis) => {
    const index = new RedisIndex(redis, job.index);
    for (let item; (item = await redis.lpop(job.queue)) !== null;)
      await refresh(JSON.parse(item) as string[], source, index);
  }),
).catch((error: unknown) => {
  if (!(error instanceof TableError)) throw error;
  tell({ failure: error.message, isFull: error instanceof RedisFull });
});
