import { MAX_BATCH_SKUS, type ViewBatch } from '@huojia/contracts';
import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { DailyQuotas, type Quota } from '../analytics/daily-quotas';
import { RefreshService } from '../indexing/refresh.service';
import { HotScoreRepository } from './hot-score.repository';
import { ViewCountsRepository } from './view-counts.repository';

const POLL_MS = 1000;
const VIEW_QUOTA: Quota = {
  name: 'views',
  limits: { visitorAndSubject: 1, clientAndSubject: 5, client: 10_000 },
};

/** Views are counted in Redis, saved to MySQL in steps, and indexed from there. */
@Injectable()
export class HotScoreService {
  private readonly saving = this.workers.register('Saving hot scores', POLL_MS, () => this.saveDueViews());
  private readonly indexing = this.workers.register('Indexing hot scores', POLL_MS, () =>
    this.indexChangedScores(),
  );

  constructor(
    private readonly views: ViewCountsRepository,
    private readonly scores: HotScoreRepository,
    private readonly index: RefreshService,
    private readonly quotas: DailyQuotas,
    private readonly workers: WorkerRegistry,
  ) {}

  /** Views that name no visitor come from the shop's own services, and all count. */
  async addViews({ batchId, views }: ViewBatch): Promise<void> {
    const claims = views.flatMap(({ skuId, count, visitor }) =>
      visitor ? { visitor, subject: String(skuId), amount: count } : [],
    );
    const grants = (await this.quotas.grant(VIEW_QUOTA, claims)).values();
    const counted = views
      .map(({ skuId, count, visitor }) => ({ skuId, count: visitor ? (grants.next().value ?? 0) : count }))
      .filter(({ count }) => count > 0);
    if (counted.length > 0) await this.views.add({ batchId, views: counted });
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
