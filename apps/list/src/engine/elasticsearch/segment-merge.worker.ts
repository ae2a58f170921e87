import { EngineConnection } from '@huojia/platform/elasticsearch';
import { WorkerRegistry } from '@huojia/platform/nest';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { segmentsAfterMerge } from './plan-merge';

const POLL_MS = 1000;
/** When more documents than this are written between two polls, merging pauses so as not to slow the writes. */
const BUSY_DOCUMENTS = 50;
const POLLS_SKIPPED_WHEN_BUSY = 3;
/** This is longer than the index's refresh interval, so the last write, often a checkpoint, has its segment by then. */
const IDLE_MS = 12_000;
/** The wait can be short, because the engine finishes a force merge even after its caller has timed out. */
const MERGE_TIMEOUT_MS = 1000;
/** The engine runs one force merge at a time, and queues the others without limit. */
const POLLS_SKIPPED_AFTER_TIMEOUT = 10;

/**
 * Force-merges the index down to a few segments while writes are light. A search looks up each term and sets up each
 * facet in every segment. The engine's own policy leaves 20 to 35 segments, which then take half of a search's time.
 */
@Injectable()
export class SegmentMergeWorker {
  /** Each instance merges the indices that it has written to. */
  private readonly unmerged = new Set<string>();
  /** The indices that will be merged once more when they are idle, with the time of the last write to each. */
  private readonly writtenAt = new Map<string, number>();
  private documentsWritten = 0;
  private pollsToSkip = 0;

  constructor(
    private readonly connection: EngineConnection,
    workers: WorkerRegistry,
  ) {
    workers.register('Merging segments', POLL_MS, () => this.poll());
  }

  recordWrite(indices: readonly string[], documents: number): void {
    for (const index of indices) {
      this.unmerged.add(index);
      this.writtenAt.set(index, performance.now());
    }
    this.documentsWritten += documents;
  }

  private async poll(): Promise<void> {
    const isBusy = this.documentsWritten > BUSY_DOCUMENTS;
    this.pollsToSkip = isBusy ? POLLS_SKIPPED_WHEN_BUSY : Math.max(0, this.pollsToSkip - 1);
    this.documentsWritten = 0;
    if (this.pollsToSkip > 0) return;
    for (const [index, writtenAt] of this.writtenAt) {
      if (performance.now() - writtenAt < IDLE_MS) continue;
      this.writtenAt.delete(index);
      this.unmerged.add(index);
    }
    for (const index of [...this.unmerged]) {
      this.unmerged.delete(index);
      if (await this.merge(index)) this.unmerged.add(index);
    }
  }

  /** Returns true when there may be more to merge. */
  private async merge(index: string): Promise<boolean> {
    const { connection } = this;
    const { indices } = await connection.call((client, options) =>
      client.indices.segments({ index, ignore_unavailable: true }, options),
    );
    const sizesByShard = Object.values(indices[index]?.shards ?? {})
      .flat()
      .map(({ segments }) =>
        Object.values(segments).flatMap(({ search, size_in_bytes }) => (search ? size_in_bytes : [])),
      );
    const isIdle = !this.writtenAt.has(index);
    // A force merge has one target for all shards. The highest is used, so that no shard is merged more than planned.
    const target = Math.max(...sizesByShard.map((sizes) => segmentsAfterMerge(sizes, isIdle)));
    if (sizesByShard.every(({ length }) => length <= target)) return false;

    const { _all } = await connection.call((client, options) =>
      client.indices.stats({ index, metric: 'merge' }, options),
    );
    if (_all.total?.merges?.current) return true;
    await withDeadline(MERGE_TIMEOUT_MS, async () => {
      await connection.call((client, options) =>
        client.indices.forcemerge({ index, max_num_segments: target, flush: false }, options),
      );
      await connection.call((client, options) => client.indices.refresh({ index }, options));
    }).catch((error: unknown) => {
      ignoreOutage(error);
      this.pollsToSkip = POLLS_SKIPPED_AFTER_TIMEOUT;
    });
    return true;
  }
}
