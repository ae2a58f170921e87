import type { ViewBatch } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';
import { DailyQuotas, type Quota } from '../../analytics/quotas/daily-quotas';
import { EventsService } from '../../events/events.service';
import { ViewCountsRepository } from './view-counts.repository';

const VIEW_QUOTA: Quota = {
  name: 'views',
  limits: { visitorAndSubject: 1, clientAndSubject: 5, client: 10_000 },
};

/** Counts views of item pages, within each visitor's and each address's daily quota. */
@Injectable()
export class ViewsService {
  constructor(
    private readonly viewCounts: ViewCountsRepository,
    private readonly quotas: DailyQuotas,
    private readonly events: EventsService,
  ) {}

  /** Views that name no visitor come from the shop's own services, and are counted in full. */
  async addViews({ batchId, views }: ViewBatch): Promise<void> {
    this.events.addItemViews(views);
    const claims = views.flatMap(({ skuId, count, visitor }) =>
      visitor ? { visitor, subject: String(skuId), amount: count } : [],
    );
    const grants = (await this.quotas.grant(VIEW_QUOTA, claims)).values();
    const counted = views
      .map(({ skuId, count, visitor }) => ({ skuId, count: visitor ? (grants.next().value ?? 0) : count }))
      .filter(({ count }) => count > 0);
    if (counted.length > 0) await this.viewCounts.add({ batchId, views: counted });
  }
}
