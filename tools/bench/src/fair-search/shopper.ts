import { Code } from '@huojia/contracts';
import { chunk } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Query } from '../search/queries';
import type { GatewayClient, HttpRequest } from './gateway-client';

const PAUSE_MS = 20;
const WARM_UP_CONNECTIONS = 4;

export interface SearchSample {
  times: number[];
  failures: number;
}

/** Makes one search at a time, none of which is in the result cache. */
export class Shopper {
  private rounds = 0;

  constructor(
    private readonly client: GatewayClient,
    private readonly signal: AbortSignal,
  ) {}

  async warmUp(queries: readonly Query[]): Promise<void> {
    for (const batch of chunk(this.uncached(queries), WARM_UP_CONNECTIONS)) {
      this.signal.throwIfAborted();
      await Promise.all(batch.map((request) => this.client.send(request)));
    }
  }

  async search(queries: readonly Query[], pauseMs: number = PAUSE_MS): Promise<SearchSample> {
    const sample: SearchSample = { times: [], failures: 0 };
    for (const request of this.uncached(queries)) {
      await sleep(pauseMs, undefined, { signal: this.signal });
      const sentAt = performance.now();
      if ((await this.client.send(request)) !== Code.ok) sample.failures += 1;
      sample.times.push(performance.now() - sentAt);
    }
    return sample;
  }

  /** The result cache is keyed by the whole request, so a price limit one cent above the last round's misses it. */
  private uncached(queries: readonly Query[]): HttpRequest[] {
    this.rounds += 1;
    return queries.map(({ body }) => {
      const priceMax = Number(body['priceMax'] ?? 1e6) + this.rounds / 100;
      return { path: '/api/list', body: JSON.stringify({ ...body, priceMax }) };
    });
  }
}
