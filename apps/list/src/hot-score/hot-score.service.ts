import { MAX_BATCH_SKUS, type ViewBatch } from '@huojia/model';
import { Repeater } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RefreshService } from '../indexing/refresh.service';
import { HotScoreRepository } from './hot-score.repository';
import { ViewCountsRepository } from './view-counts.repository';

const POLL_MS = 1000;

/** Views are counted in Redis, saved to MySQL in steps, and indexed from there. */
@Injectable()
export class HotScoreService implements OnApplicationBootstrap {
  private readonly saving = new Repeater('Saving hot scores', POLL_MS, () => this.saveDueViews());
  private readonly indexing = new Repeater('Indexing hot scores', POLL_MS, () => this.indexChangedScores());

  constructor(
    private readonly views: ViewCountsRepository,
    private readonly scores: HotScoreRepository,
    private readonly index: RefreshService,
  ) {}

  onApplicationBootstrap(): void {
    this.saving.start();
    this.indexing.start();
  }

  addViews(batch: ViewBatch): Promise<void> {
    return this.views.add(batch);
  }

  private async saveDueViews(): Promise<boolean> {
    const due = await this.views.due();
    if (due.counts.length === 0) return false;
    await this.scores.add(due);
    await this.views.markSaved(due);
    this.indexing.wake();
    return due.counts.length === MAX_BATCH_SKUS;
  }

  private async indexChangedScores(): Promise<boolean> {
    const claimed = await this.scores.claimBehind();
    if (claimed.length === 0) return false;
    await this.index.refresh(
      claimed.map(({ skuId }) => skuId),
      { canWait: true },
    );
    await this.scores.markIndexed(claimed);
    return claimed.length === MAX_BATCH_SKUS;
  }
}
