import type { ViewBatch } from '@huojia/model';
import { z } from 'zod';
import { ServiceConnection } from './service-connection';

export class ListClient {
  private readonly connection: ServiceConnection;

  constructor(url: string, innerKey: string) {
    this.connection = new ServiceConnection('list', url, innerKey);
  }

  async addViews(batch: ViewBatch): Promise<void> {
    await this.connection.call('/api/list/inner/incrHotScores', z.unknown(), batch);
  }
}
