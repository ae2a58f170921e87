import { problem } from '@huojia/messages';
import type { ProgressReporter } from '../progress-reporter';
import { withoutPassword } from '../source/connection';
import { SourceTable } from '../source/source-table';
import { TableError } from '../table-error';
import { FORMAT_VERSION, type IndexDefinition } from './index-metadata';
import { tableKeys } from './keys';
import { TableIndexer, type IndexJob } from './table-indexer';
import { withIndexLock } from './with-index-lock';
import { RedisFullError, withRedis } from './with-redis';

/** Builds or updates a table's full-text index in Redis, and returns the number of rows in it. */
export function indexTable(job: IndexJob, reporter: ProgressReporter): Promise<number> {
  return SourceTable.use(job, async (source) => {
    const definition = toDefinition(job, source);
    await source.validateIdColumn();
    try {
      return await withRedis(job.redis, (redis) =>
        withIndexLock(redis, job.name, () =>
          new TableIndexer(job, definition, source, redis, reporter).run(),
        ),
      );
    } catch (error) {
      // The staging index is normally kept for resuming, but here it would leave Redis full for its other users.
      const { staging, queue } = tableKeys(job.name);
      if (error instanceof RedisFullError)
        await withRedis(job.redis, (redis) => redis.unlink(staging, queue));
      throw error;
    }
  });
}

/** Removes a table's index from Redis. The MySQL table is not touched. */
export function dropTable(name: string, redisUrl: string): Promise<void> {
  const { live, staging, queue } = tableKeys(name);
  return withRedis(redisUrl, async (redis) => {
    if ((await redis.unlink(live, staging, queue)) === 0)
      throw new TableError(problem('tableIndex.notFound', { kind: 'toDrop', name }));
  });
}

function toDefinition(job: IndexJob, source: SourceTable): IndexDefinition {
  const exactName = (column: string): string => source.getColumn(column).name;
  return {
    format: FORMAT_VERSION,
    source: withoutPassword(job.from),
    table: job.table,
    id: source.idColumn.name,
    title: job.title && exactName(job.title),
    text: job.text.map(exactName),
    since: job.since && exactName(job.since),
  };
}
