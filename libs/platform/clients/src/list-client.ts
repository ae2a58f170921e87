import { CollectionSummary, Goods, type ViewBatch } from '@huojia/contracts';
import { HealthService } from '@huojia/platform/nest';
import { SETTINGS, type ServiceSettings } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { z } from 'zod';
import { ServiceHttpClient } from './service-http-client';

const FirstPage = z.object({
  goodsList: z.array(Goods.pick({ id: true, title: true, defaultImg: true })),
  totalPages: z.int(),
});
export type FirstPage = z.infer<typeof FirstPage>;

const responses = {
  collections: z.array(CollectionSummary),
  search: z.object({ data: FirstPage }),
};

/** Calls the list service. */
@Injectable()
export class ListClient implements OnApplicationShutdown {
  private readonly http: ServiceHttpClient;

  constructor(@Inject(SETTINGS) settings: ServiceSettings & { LIST_URL: string }, health: HealthService) {
    this.http = new ServiceHttpClient('list', settings.LIST_URL, settings.INNER_KEY);
    health.addCheck('list', () => this.http.ping());
  }

  onApplicationShutdown(): Promise<void> {
    return this.http.close();
  }

  async addViews(batch: ViewBatch): Promise<void> {
    await this.http.call('/api/list/inner/incrHotScores', z.unknown(), batch);
  }

  runningCollections(): Promise<CollectionSummary[]> {
    return this.http.call('/api/list/inner/getRunningCollections', responses.collections);
  }

  /** Runs a search that is not counted in the analytics. */
  async firstPage(search: object): Promise<FirstPage> {
    return (await this.http.call('/api/list', responses.search, { ...search, analytics: false })).data;
  }
}
