import type { EngineConnection } from '@huojia/platform/elasticsearch';
import { WorkerRegistry } from '@huojia/platform/nest';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { segmentsAfterMerge } from './plan-merge';

const ROUND_MS = 1000;
/** With more documents than this in a round, the machine is better spent on writing them. */
const RUSH_DOCUMENTS = 50;
const ROUNDS_AFTER_RUSH = 3;
/** The engine goes on with a merge when its caller has left. */
const WAIT_MS = 1000;
/** It runs one such merge at a time, and queues the others without limit. */
const ROUNDS_AFTER_LONG_MERGE = 10;

/**
 * A search pays for every segment: it looks up each term and sets up each facet there. The engine's own policy leaves
 * 20 to 35, which then take half of a search's time. This merges them down to a few, while writes are light.
 */
export class SegmentUpkeep {
  /** Each copy looks after the indices that it has written to. */
  private readonly untidy = new Set<string>();
  private written = 0;
  private roundsToWait = 0;

  constructor(
    private readonly connection: EngineConnection,
    private readonly workers: WorkerRegistry,
  ) {}

  start(): void {
    this.workers.register('Merging segments', ROUND_MS, () => this.round());
  }

  noteWritten(indices: readonly string[], documents: number): void {
    for (const index of indices) this.untidy.add(index);
    this.written += documents;
  }

  private async round(): Promise<false> {
    this.roundsToWait =
      this.written > RUSH_DOCUMENTS ? ROUNDS_AFTER_RUSH : Math.max(0, this.roundsToWait - 1);
    this.written = 0;
    if (this.roundsToWait > 0) return false;
    for (const index of [...this.untidy]) {
      this.untidy.delete(index);
      if (await this.merge(index)) this.untidy.add(index);
    }
    return false;
  }

  /** True when there may be more to do. */
  private async merge(index: string): Promise<boolean> {
    const { connection } = this;
    const { indices } = await connection.call((client, options) =>
      client.indices.segments({ index, ignore_unavailable: true }, options),
    );
    const shards = Object.values(indices[index]?.shards ?? {})
      .flat()
      .map(({ segments }) =>
        Object.values(segments).flatMap(({ search, size_in_bytes }) => (search ? size_in_bytes : [])),
      );
    // One number holds for all shards, so it is the one that takes none of them past its own plan.
    const left = Math.max(...shards.map(segmentsAfterMerge));
    if (shards.every(({ length }) => length <= left)) return false;

    const { _all } = await connection.call((client, options) =>
      client.indices.stats({ index, metric: 'merge' }, options),
    );
    if (_all.total?.merges?.current) return true;
    await withDeadline(WAIT_MS, async () => {
      await connection.call((client, options) =>
        client.indices.forcemerge({ index, max_num_segments: left, flush: false }, options),
      );
      await connection.call((client, options) => client.indices.refresh({ index }, options));
    }).catch((error: unknown) => {
      ignoreOutage(error);
      this.roundsToWait = ROUNDS_AFTER_LONG_MERGE;
    });
    return true;
  }
}
