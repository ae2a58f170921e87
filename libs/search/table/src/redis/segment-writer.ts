/** The entry point of a worker thread that takes batches of ids from the queue and indexes their rows as segments. */
import { RedisIndex, SegmentBuilder, toProseDocument } from '@huojia/search/redis-index';
import { parentPort, workerData } from 'node:worker_threads';
import { quoteName, SourceTable } from '../source/source-table';
import { TableError } from '../table-error';
import { rowToProse } from './row-to-prose';
import type { SegmentWriterData, SegmentWriterMessage } from './run-segment-writers';
import { RedisFullError, withRedis, type RedisClient } from './with-redis';

/** Only this much of each column is indexed, which bounds the memory that one batch of rows takes. */
const MAX_COLUMN_CHARACTERS = 500_000;

const { mysqlUrl, redisUrl, definition, queueKey, indexKey, version } = workerData as SegmentWriterData;
const postMessage = (message: SegmentWriterMessage): void => parentPort?.postMessage(message);

async function drainQueue(source: SourceTable, redis: RedisClient): Promise<void> {
  const index = new RedisIndex(redis, indexKey);
  for (;;) {
    const batch = await redis.lpop(queueKey);
    if (batch === null) return;
    await indexRows(JSON.parse(batch) as string[], source, index);
  }
}

async function indexRows(ids: readonly string[], source: SourceTable, index: RedisIndex): Promise<void> {
  const expressions = [definition.title, ...definition.text].map((column) =>
    column ? `LEFT(${quoteName(column)}, ${MAX_COLUMN_CHARACTERS})` : 'NULL',
  );
  const deletedIds: string[] = [];
  let builder = new SegmentBuilder();
  for await (const rows of source.selectInBatches(ids, expressions)) {
    for (const [id, values] of rows) {
      if (values) builder.add(toProseDocument(id, rowToProse(values)));
      else deletedIds.push(id);
      if (builder.isFull) {
        await index.write(builder.build(), version);
        builder = new SegmentBuilder();
      }
    }
    postMessage({ rowCount: rows.length });
  }
  await index.write(builder.build(), version);
  await index.remove(deletedIds);
}

SourceTable.use({ ...definition, from: mysqlUrl }, (source) =>
  withRedis(redisUrl, (redis) => drainQueue(source, redis)),
).catch((error: unknown) => {
  // An error loses its class when it crosses to the main thread, so an expected one is sent as a message.
  if (!(error instanceof TableError)) throw error;
  postMessage({ error: error.problem, isRedisFull: error instanceof RedisFullError });
});
