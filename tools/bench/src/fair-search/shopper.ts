import { Code } from '@huojia/contracts';
import { chunk } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Query } from '../search/queries';
import type { Call, GatewayClient } from './gateway-client';

const PAUSE_MS = 20;
const WARM_UP_CONNECTIONS = 4;

export interface Round {
  times: number[];
  failures: number;
}

let rounds = 0;

/** The result cache is keyed by the whole request, so a price limit one cent above the last round's misses it. */
function uncached(queries: readonly Query[]): Call[] {
  rounds += 1;
  return queries.map(({ body }) => {
    const priceMax = Number(body['priceMax'] ?? 1e6) + rounds / 100;
    return { path: '/api/list', body: JSON.stringify({ ...body, priceMax }) };
  });
}

/** Makes one search at a time, none of which is in the result cache. */
export class Shopper {
  constructor(
    private readonly client: GatewayClient,
    private readonly signal: AbortSignal,
  ) {}

  async warmUp(queries: readonly Query[]): Promise<void> {
    for (const calls of chunk(uncached(queries), WARM_UP_CONNECTIONS)) {
      this.signal.throwIfAborted();
      await Promise.all(calls.map((call) => this.client.send(call)));
    }
  }

  async search(queries: readonly Query[], pauseMs: number = PAUSE_MS): Promise<Round> {
    const round: Round = { times: [], failures: 0 };
    for (const call of uncached(queries)) {
      await sleep(pauseMs, undefined, { signal: this.signal });
      const askedAt = performance.now();
      if ((await this.client.send(call)) !== Code.ok) round.failures += 1;
      round.times.push(performance.now() - askedAt);
    }
    return round;
  }
}
