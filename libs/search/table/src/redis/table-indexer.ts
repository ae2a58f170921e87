import { problem } from '@huojia/messages';
import { MAX_SEGMENT_DOCUMENTS, RedisIndex } from '@huojia/search/redis-index';
import { isEqual, sumBy } from 'es-toolkit';
import type { ProgressReporter } from '../progress-reporter';
import type { SourceOptions, SourceTable } from '../source/source-table';
import { ChangeTracker, type Watermark } from '../sync/change-tracker';
import { findStaleIds, type SyncTarget } from '../sync/find-stale-ids';
import { TableError } from '../table-error';
import {
  readMetadata,
  type IndexDefinition,
  type IndexMetadata,
  type SearchedColumns,
} from './index-metadata';
import { tableKeys, type TableKeys } from './keys';
import { runSegmentWriters } from './run-segment-writers';
import type { RedisClient } from './with-redis';

/** An abandoned build expires, which frees its memory and keeps it from being resumed when its rows are long stale. */
const STAGING_TTL_SECONDS = 86_400;

export interface IndexJob extends SourceOptions, SearchedColumns {
  /** The name of the index. */
  name: string;
  /** The Redis URL. */
  redis: string;
  /** The column that holds the time of each row's last update. */
  since?: string;
  /** How many seconds to look back for transactions that commit late. */
  overlap: number;
}

/** One run of `huojia table index` on Redis. It updates the live index, or builds a staging one and swaps it in. */
export class TableIndexer {
  private readonly keys: TableKeys;
  private readonly live: RedisIndex;
  private readonly tracker?: ChangeTracker;

  constructor(
    private readonly job: IndexJob,
    private readonly definition: IndexDefinition,
    private readonly source: SourceTable,
    private readonly redis: RedisClient,
    private readonly reporter: ProgressReporter,
  ) {
    this.keys = tableKeys(job.name);
    this.live = new RedisIndex(redis, this.keys.live);
    if (job.since) this.tracker = new ChangeTracker(source, job.since, job.overlap);
  }

  /** Returns the number of rows in the index. */
  async run(): Promise<number> {
    const { job, definition } = this;
    const { index, metadata } = await this.openTarget();
    // The watermark is read before the rows and saved after them, so that no change can be missed.
    const watermark = await this.tracker?.readWatermark(metadata.mark);
    const version = metadata.version + 1;
    await index.setMetadata({ ...metadata, version });

    const { batchCount, rowCount } = await this.enqueueStaleIds(index, metadata.mark);
    let indexedCount = 0;
    await runSegmentWriters(
      {
        mysqlUrl: job.from,
        redisUrl: job.redis,
        definition,
        queueKey: this.keys.queue,
        indexKey: index.key,
        version,
      },
      batchCount,
      (rows) => {
        indexedCount += rows;
        this.reporter.progress('indexing', indexedCount, rowCount);
      },
    );
    if (indexedCount !== rowCount || (await readMetadata(index))?.version !== version)
      throw new TableError(problem('tableIndex.conflict', { kind: 'takenOver', name: job.name }));

    let hasMerged = true;
    while (hasMerged) hasMerged = await index.merge();

    await index.setMetadata({ definition, mark: watermark, version } satisfies IndexMetadata);
    if (index !== this.live) await index.renameTo(this.live);
    return sumBy((await this.live.snapshot()).segments, ({ liveCount }) => liveCount);
  }

  /** Prefers the live index if it can be updated in place, then an interrupted build, and then a new staging index. */
  private async openTarget(): Promise<{ index: RedisIndex; metadata: IndexMetadata }> {
    const { definition } = this;
    // A stored definition has been through JSON, which drops undefined properties.
    const isCompatible = (stored: IndexMetadata): boolean =>
      isEqual(stored.definition, JSON.parse(JSON.stringify(definition)));
    const liveMetadata = await readMetadata(this.live);
    if (definition.since && liveMetadata && isCompatible(liveMetadata))
      return { index: this.live, metadata: liveMetadata };

    const staging = new RedisIndex(this.redis, this.keys.staging);
    const stagingMetadata = await readMetadata(staging);
    if (stagingMetadata && isCompatible(stagingMetadata)) {
      this.reporter.log('Going on with the build that was cut short…');
      return { index: staging, metadata: stagingMetadata };
    }
    const metadata: IndexMetadata = {
      definition,
      mark: await this.tracker?.readWatermark(),
      version: Math.max(liveMetadata?.version ?? 0, stagingMetadata?.version ?? 0),
    };
    await staging.drop();
    await staging.create(metadata);
    await this.redis.expire(staging.key, STAGING_TTL_SECONDS);
    return { index: staging, metadata };
  }

  /** Each item of the queue is the ids for one segment. The worker threads read the rows from MySQL themselves. */
  private async enqueueStaleIds(
    index: RedisIndex,
    watermark?: Watermark,
  ): Promise<{ batchCount: number; rowCount: number }> {
    const { redis } = this;
    const { queue } = this.keys;
    const target: SyncTarget = {
      watermark,
      listIds: () => index.ids(),
      contains: async (ids) => (await index.getVersions(ids)).map((version) => version !== undefined),
    };
    const pending: string[] = [];
    let batchCount = 0;
    let rowCount = 0;
    const enqueueBatch = async (): Promise<void> => {
      const ids = pending.splice(0, MAX_SEGMENT_DOCUMENTS);
      batchCount = await redis.rpush(queue, JSON.stringify(ids));
      rowCount += ids.length;
      await redis.expire(queue, STAGING_TTL_SECONDS);
    };

    await redis.unlink(queue);
    for await (const ids of findStaleIds(this.source, target, this.tracker)) {
      pending.push(...ids);
      if (pending.length >= MAX_SEGMENT_DOCUMENTS) await enqueueBatch();
    }
    if (pending.length > 0) await enqueueBatch();
    return { batchCount, rowCount };
  }
}
