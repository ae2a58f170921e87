import { MAX_SEGMENT_DOCUMENTS, RedisIndex } from '@huojia/search/redis-index';
import { isEqual, sumBy } from 'es-toolkit';
import { Mutex } from 'redis-semaphore';
import { rowsToRefresh, type ProgressReporter } from '../catch-up';
import { ChangeTimes, type Mark } from '../mark';
import { SourceTable, withoutPassword, type SourceOptions } from '../source-table';
import { TableError } from '../table-error';
import { runSegmenters } from './run-segmenters';
import { aboutOf, FORMAT, keyOf, type About, type Definition, type SearchedColumns } from './table-index';
import { RedisFull, withRedis, type RedisClient } from './with-redis';

const LEASE_MS = 6000;
/** An abandoned draft gives its memory back, and is not resumed when its rows are long out of date. */
const DRAFT_SECONDS = 86_400;

export interface IndexJob extends SourceOptions, SearchedColumns {
  name: string;
  redis: string;
  since?: string;
  overlap: number;
}

/** Gives the number of rows in the index. */
export function indexTable(job: IndexJob, reporter: ProgressReporter): Promise<number> {
  return SourceTable.using(job, async (source) => {
    const nameOf = (column?: string): string | undefined => column && source.column(column).name;
    const definition: Definition = {
      format: FORMAT,
      source: withoutPassword(job.from),
      table: job.table,
      id: source.id.name,
      title: nameOf(job.title),
      text: job.text.map((column) => source.column(column).name),
      since: nameOf(job.since),
    };
    await source.checkId();
    try {
      return await withRedis(job.redis, (redis) =>
        alone(redis, job.name, () => new Indexing(job, definition, source, redis, reporter).run()),
      );
    } catch (error) {
      // Kept, the draft would leave Redis full for everyone else.
      if (error instanceof RedisFull)
        await withRedis(job.redis, (redis) =>
          redis.unlink(keyOf(job.name, 'draft'), keyOf(job.name, 'queue')),
        );
      throw error;
    }
  });
}

export function dropTable(name: string, redisUrl: string): Promise<void> {
  return withRedis(redisUrl, async (redis) => {
    if ((await redis.unlink(keyOf(name), keyOf(name, 'draft'), keyOf(name, 'queue'))) === 0)
      throw new TableError(`There is no index ${name} in this Redis.`);
  });
}

/** The lock only saves work. Versions keep two runs from undoing each other, and each checks its own outcome. */
async function alone<T>(redis: RedisClient, name: string, work: () => Promise<T>): Promise<T> {
  const key = keyOf(name, 'lock');
  // Long enough for the lease of a run that was killed to end.
  const lock = new Mutex(redis, key, {
    lockTimeout: LEASE_MS,
    acquireTimeout: LEASE_MS + 1000,
    retryInterval: 100,
    refreshInterval: 0,
  });
  if (!(await lock.tryAcquire())) throw new TableError(`Another command is indexing ${name}.`);
  const options = {
    identifier: lock.identifier,
    acquiredExternally: true,
    lockTimeout: LEASE_MS,
    refreshInterval: 0,
  } as const;
  const renewing = setInterval(
    () => void new Mutex(redis, key, options).tryAcquire().catch(() => undefined),
    LEASE_MS / 4,
  );
  try {
    return await work();
  } finally {
    clearInterval(renewing);
    await lock.release().catch(() => undefined);
  }
}

class Indexing {
  private readonly live: RedisIndex;
  private readonly queue: string;
  private readonly times?: ChangeTimes;

  constructor(
    private readonly job: IndexJob,
    private readonly definition: Definition,
    private readonly source: SourceTable,
    private readonly redis: RedisClient,
    private readonly reporter: ProgressReporter,
  ) {
    this.live = new RedisIndex(redis, keyOf(job.name));
    this.queue = keyOf(job.name, 'queue');
    if (job.since) this.times = new ChangeTimes(source, job.since, job.overlap);
  }

  async run(): Promise<number> {
    const { index, about } = await this.chooseIndex();
    const mark = await this.times?.mark(about.mark);
    const version = about.version + 1;
    await index.setMetadata({ ...about, version });

    const { batches, rows } = await this.fillQueue(index, about.mark);
    let done = 0;
    const { job, definition, queue } = this;
    await runSegmenters(
      { from: job.from, redis: job.redis, definition, queue, index: index.key, version },
      batches,
      (count) => this.reporter.progress('indexing', (done += count), rows),
    );
    if (done !== rows || (await aboutOf(index))?.version !== version)
      throw new TableError(
        `Another command has taken over the indexing of ${job.name}, or Redis has evicted its work.`,
      );
    while (await index.merge());

    await index.setMetadata({ definition, mark, version } satisfies About);
    if (index !== this.live) await index.renameTo(this.live);
    return sumBy((await this.live.snapshot()).segments, ({ liveCount }) => liveCount);
  }

  private async chooseIndex(): Promise<{ index: RedisIndex; about: About }> {
    const { definition, job } = this;
    const fits = (about: About): boolean => isEqual(about.definition, JSON.parse(JSON.stringify(definition)));
    const served = await aboutOf(this.live);
    if (definition.since && served && fits(served)) return { index: this.live, about: served };

    const index = new RedisIndex(this.redis, keyOf(job.name, 'draft'));
    const drafted = await aboutOf(index);
    if (drafted && fits(drafted)) {
      this.reporter.log('Going on with the build that was cut short…');
      return { index, about: drafted };
    }
    const about: About = {
      definition,
      mark: await this.times?.mark(),
      version: Math.max(served?.version ?? 0, drafted?.version ?? 0),
    };
    await index.drop();
    await index.create(about);
    await this.redis.expire(index.key, DRAFT_SECONDS);
    return { index, about };
  }

  /** Each item is the ids of one segment's rows. The rows themselves go from MySQL straight to the threads. */
  private async fillQueue(
    index: RedisIndex,
    mark: Mark | undefined,
  ): Promise<{ batches: number; rows: number }> {
    const { redis, queue } = this;
    const holds = async (ids: readonly string[]): Promise<boolean[]> =>
      (await index.getVersions(ids)).map((version) => version !== undefined);
    const totals = { batches: 0, rows: 0 };
    const waiting: string[] = [];
    const push = async (): Promise<void> => {
      const ids = waiting.splice(0, MAX_SEGMENT_DOCUMENTS);
      totals.batches = await redis.rpush(queue, JSON.stringify(ids));
      totals.rows += ids.length;
      await redis.expire(queue, DRAFT_SECONDS);
    };
    await redis.unlink(queue);
    for await (const ids of rowsToRefresh(this.source, { mark, ids: () => index.ids(), holds }, this.times)) {
      if (waiting.push(...ids) >= MAX_SEGMENT_DOCUMENTS) await push();
    }
    if (waiting.length > 0) await push();
    return totals;
  }
}
