import { progress } from '@huojia/scratch-shop';
import { range } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, percentile, timesFaster, type Measurement } from '../scenario';
import { makeQueries, type Query } from '../search/queries';
import { Searcher } from '../search/searcher';
import { floodsFor, type Flood } from './floods';
import { GatewayClient, type Call } from './gateway-client';

const [SHOPPER_ADDRESS, FLOOD_ADDRESS] = ['127.0.0.2', '127.0.0.3'];
const CONNECTIONS = 8;
const MAX_BATCH = 50;
const MAX_SLOWDOWN = 2;
/** The shopper makes the same searches in every round, each once past the cache and once from it. */
const QUERIES = 100;
const QUERIES_AT_FLOOD_ADDRESS = 20;
const PAUSE_MS = 15;
const WARM_UP_SEARCHES = 6000;
/** For the flood's last searches to end before the next quiet round. */
const SETTLE_MS = 1000;

interface Round {
  uncached: number[];
  cached: number[];
  failures: number;
}

/** For each kind of flood, compares a shopper's searches during it with the same ones just before it. */
export async function measureFairness(url: string, signal: AbortSignal): Promise<Measurement[]> {
  const sample = await new Searcher(url, signal).sample();
  const queries = makeQueries(sample, QUERIES);
  const shopper = new Shopper(new GatewayClient(url, SHOPPER_ADDRESS), signal);
  const flooder = new GatewayClient(url, FLOOD_ADDRESS);
  const neighbour = new Shopper(new GatewayClient(url, FLOOD_ADDRESS), signal);
  const measurements: Measurement[] = [];
  try {
    progress('Warming up…');
    await shopper.warmUp(queries);
    for (const flood of floodsFor(sample)) {
      const size = await largestAllowed(flood, flooder);
      await sleep(SETTLE_MS);
      const quiet = await shopper.search(queries);
      const stop = startFlood(flooder, (n) => flood.call(n, size));
      let statuses: number[];
      let loaded: Round;
      let beside: Round;
      try {
        loaded = await shopper.search(queries);
        beside = await neighbour.search(queries.slice(0, QUERIES_AT_FLOOD_ADDRESS));
      } finally {
        statuses = await stop();
      }
      const count = (status: number): number => statuses.filter((each) => each === status).length;
      progress(`${flood.name}: ${statuses.length} sent, ${count(200)} served, ${count(429)} got 429`);
      measurements.push(...compare(flood.name, quiet, loaded, beside));
    }
  } finally {
    await Promise.all([shopper.client, neighbour.client, flooder].map((client) => client.close()));
  }
  return measurements;
}

function compare(name: string, quiet: Round, loaded: Round, beside: Round): Measurement[] {
  const median = (times: readonly number[]): number => percentile(times, 50);
  return [
    timesFaster(`${name}: median ms`, median(loaded.uncached), median(quiet.uncached), 1 / MAX_SLOWDOWN),
    timesFaster(`${name}: p95 ms`, percentile(loaded.uncached, 95), percentile(quiet.uncached, 95)),
    timesFaster(`${name}: cached median ms`, median(loaded.cached), median(quiet.cached)),
    atMost(`${name}: failed searches`, loaded.failures, 0),
    atMost(`${name}: median ms at the same address`, median(beside.uncached)),
    atMost(`${name}: failed at the same address`, beside.failures),
  ];
}

async function largestAllowed({ name, call, isInvalid }: Flood, client: GatewayClient): Promise<number> {
  if (isInvalid) return 1;
  for (let size = MAX_BATCH; size > 0;) {
    const status = await client.send(call(0, size));
    // A 429 may come before the body has been read, and then says nothing of it.
    if (status === 429) await sleep(SETTLE_MS);
    if (status === 400 || status === 429) size -= 1;
    else return size;
  }
  throw new Error(`No request of "${name}" is allowed.`);
}

/** Each connection sends again as soon as it has a response, whatever that is. Stopping gives the statuses. */
function startFlood(client: GatewayClient, call: (n: number) => Call): () => Promise<number[]> {
  const statuses: number[] = [];
  let isOver = false;
  let sent = 0;
  const connections = range(CONNECTIONS).map(async () => {
    while (!isOver) statuses.push(await client.send(call(++sent)).catch(() => 0));
  });
  return async () => {
    isOver = true;
    await Promise.all(connections);
    return statuses;
  };
}

let searchesMade = 0;

/** A price limit that no other search has had keeps this one out of the cache. */
function unseen({ body }: Query): Call {
  const priceMax = Number(body['priceMax'] ?? 1e6) + ++searchesMade / 100;
  return { path: '/api/list', body: JSON.stringify({ ...body, priceMax }) };
}

class Shopper {
  constructor(
    readonly client: GatewayClient,
    private readonly signal: AbortSignal,
  ) {}

  async warmUp(queries: readonly Query[]): Promise<void> {
    for (let made = 0; made < WARM_UP_SEARCHES; made += queries.length) {
      this.signal.throwIfAborted();
      await Promise.all(queries.map((query) => this.client.send(unseen(query))));
    }
  }

  async search(queries: readonly Query[]): Promise<Round> {
    const round: Round = { uncached: [], cached: [], failures: 0 };
    for (const call of queries.map(unseen)) {
      for (const times of [round.uncached, round.cached]) {
        await sleep(PAUSE_MS, undefined, { signal: this.signal });
        const askedAt = performance.now();
        if ((await this.client.send(call).catch(() => 0)) !== 200) round.failures += 1;
        times.push(performance.now() - askedAt);
      }
    }
    return round;
  }
}
