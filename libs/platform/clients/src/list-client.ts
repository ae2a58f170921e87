import type { ViewBatch } from '@huojia/contracts';
import { HealthService } from '@huojia/platform/nest';
import { SETTINGS, type ServiceSettings } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { z } from 'zod';
import { ServiceHttpClient } from './service-http-client';

/** Calls the list service's inner routes. */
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
}
