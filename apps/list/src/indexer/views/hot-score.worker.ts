import { MAX_BATCH_SKUS } from '@huojia/contracts';
import { WorkerRegistry, type PollingWorker } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { HotScoreRepository } from '../hot-score/hot-score.repository';
import { IndexWriter } from '../write/index-writer';
import { ViewCountsRepository } from './view-counts.repository';

const POLL_MS = 1000;

/** Saves the view counts that are due from Redis to MySQL, and reindexes the SKUs whose scores have changed. */
@Injectable()
export class HotScoreWorker {
  private readonly indexing: PollingWorker;

  constructor(
    private readonly viewCounts: ViewCountsRepository,
    private readonly scores: HotScoreRepository,
    private readonly writer: IndexWriter,
    workers: WorkerRegistry,
  ) {
    workers.register('Saving hot scores', POLL_MS, () => this.saveDueViews());
    this.indexing = workers.register('Indexing hot scores', POLL_MS, () => this.indexChangedScores());
  }

  private async saveDueViews(): Promise<boolean> {
    const due = await this.viewCounts.findDue();
    if (due.counts.length === 0) return false;
    await this.scores.addViews(due);
    await this.viewCounts.markSaved(due);
    this.indexing.wake();
    return due.counts.length === MAX_BATCH_SKUS;
  }

  private async indexChangedScores(): Promise<boolean> {
    const claimed = await this.scores.claimUnindexed();
    if (claimed.length === 0) return false;
    const skuIds = claimed.map(({ skuId }) => skuId);
    await this.writer.indexSkus(skuIds, { canWait: true });
    await this.scores.markIndexed(claimed);
    return claimed.length === MAX_BATCH_SKUS;
  }
}
