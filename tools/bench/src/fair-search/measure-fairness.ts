import { Code } from '@huojia/contracts';
import { progress } from '@huojia/testkit/scratch-shop';
import { range } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, percentile, timesFaster, type Measurement } from '../scenario';
import { makeQueries, type Query } from '../search/queries';
import { SearchClient } from '../search/search-client';
import { buildFloods, MIXED_FLOOD, type Flood } from './floods';
import { GatewayClient } from './gateway-client';
import { Shopper } from './shopper';

const SHOPPER_ADDRESS = '127.0.0.2';
const CONNECTIONS = 8;
const MAX_SLOWDOWN = 2;
const QUERIES = 150;
const WARM_UP_ROUNDS = 40;
/** The pause that lets a flood's last searches finish before the next baseline is measured. */
const SETTLE_MS = 500;

interface Trial {
  flood: Flood;
  queries: readonly Query[];
  target: number | null;
  pauseMs?: number;
}

/** For each kind of flood, compares a shopper's searches during it with the same ones just before it. */
export async function measureFairness(url: string, signal: AbortSignal): Promise<Measurement[]> {
  const sample = await new SearchClient(url, signal).sample();
  const queries = makeQueries(sample, QUERIES);
  const prober = new GatewayClient(url, '127.0.0.1');
  const floods = await buildFloods(prober, sample, queries).finally(() => prober.close());
  const shopperClient = new GatewayClient(url, SHOPPER_ADDRESS);
  const shopper = new Shopper(shopperClient, signal);
  const measurements: Measurement[] = [];
  try {
    progress('Warming up…');
    for (let round = 0; round < WARM_UP_ROUNDS; round++) await shopper.warmUp(queries);
    const trials = floods.flatMap((flood): Trial[] => [
      { flood, queries, target: 1 / MAX_SLOWDOWN },
      ...(flood.name === MIXED_FLOOD ? otherShoppers(flood, queries) : []),
    ]);
    for (const [index, trial] of trials.entries()) {
      // Each flood comes from a new loopback address, so that it starts with a full search budget.
      const flooder = new GatewayClient(url, `127.0.1.${index + 1}`);
      measurements.push(...(await measure(trial, flooder, shopper).finally(() => flooder.close())));
    }
  } finally {
    await shopperClient.close();
  }
  return measurements;
}

/**
 * Adds trials for our storefront's grouped searches, and for a shopper who pauses between searches. The slow trials
 * have too few samples for a target.
 */
function otherShoppers(flood: Flood, queries: readonly Query[]): Trial[] {
  const named = (name: string): Flood => ({ ...flood, name: `${flood.name}, ${name}` });
  const grouped = queries.map((query) => ({ ...query, body: { ...query.body, groupBy: 'spu' } }));
  const wholeShop = range(10).map((n): Query => ({
    kind: 'category',
    body: { groupBy: 'spu', pageNo: n + 1 },
  }));
  return [
    { flood: named('shopper by product'), queries: grouped, target: 1 / MAX_SLOWDOWN },
    { flood: named('shopper lists the whole shop'), queries: wholeShop, target: null, pauseMs: 500 },
    { flood: named('shopper after silences'), queries: queries.slice(0, 7), target: null, pauseMs: 3000 },
  ];
}

async function measure(
  { flood, queries, target, pauseMs }: Trial,
  flooder: GatewayClient,
  shopper: Shopper,
): Promise<Measurement[]> {
  const { name, request, isInvalid } = flood;
  await sleep(SETTLE_MS);
  const quiet = await shopper.search(queries, pauseMs);

  // Each connection sends again as soon as it has a response, whatever that is.
  const codes: number[] = [];
  let isOver = false;
  let sent = 0;
  const connections = range(flood.connections ?? CONNECTIONS).map(async () => {
    while (!isOver) codes.push(await flooder.send(request(++sent)));
  });
  const flooded = await shopper.search(queries, pauseMs).finally(() => {
    isOver = true;
    return Promise.all(connections);
  });

  const count = (...wanted: number[]): number => codes.filter((code) => wanted.includes(code)).length;
  const invalid = codes.length - count(Code.ok, Code.rateLimited, Code.unavailable);
  progress(
    `${name}: ${count(Code.ok)} served, ${count(Code.rateLimited)} got 429, ${count(Code.unavailable)} got 503`,
  );
  const at = (percent: number): [number, number] => [
    percentile(flooded.times, percent),
    percentile(quiet.times, percent),
  ];
  return [
    timesFaster(`${name}: median ms`, ...at(50), target),
    timesFaster(`${name}: p95 ms`, ...at(95)),
    atMost(`${name}: shopper's failed searches`, quiet.failures + flooded.failures, 0),
    // A flood that is rejected as bad input would prove nothing about costly searches.
    atMost(`${name}: flood's invalid requests`, invalid, isInvalid ? null : 0),
  ];
}
