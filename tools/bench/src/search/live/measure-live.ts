import { SeededRandom } from '@huojia/platform/runtime';
import { progress } from '@huojia/testkit/scratch-shop';
import { groupBy, maxBy } from 'es-toolkit';
import { atLeast, atMost, type Measurement } from '../../scenario';
import { zipfSampler } from '../../zipf';
import { speedOf, type Speed } from '../compare';
import { forceMerge } from '../engine-admin';
import { withExtraList } from '../extra-list';
import { CPU_COLUMNS, withCpuTime } from '../profile/cpu-time';
import { printTable } from '../profile/print-table';
import { printTopFunctions } from '../profile/top-functions';
import type { Query } from '../queries';
import { rateAgainstRivals, type RivalSpeed } from '../rivals/against-rivals';
import { engineIndicesOf, type Rival } from '../rivals/rivals';
import { forSeconds, type RunResult } from '../search-client';
import { ourSystem, type System } from '../system';
import type { Workload } from '../workload';
import { generateChanges, whileChanging } from './changes';
import { FLUSH_SECONDS } from './hot-scores';
import { whileRivalChanges } from './rival-changes';
import { ShopChanges } from './shop-changes';

const TARGET = 3;
const ROUNDS = 5;
const OUR_ROUND_SECONDS = 4;
/** Our cache fills meanwhile, and only then do views reach the index at their steady rate. */
const OUR_WARM_UP_SECONDS = FLUSH_SECONDS + 2;
/** A rival's cache is as full as it gets after a second. */
const RIVAL_ROUND_SECONDS = 2;
const RIVAL_WARM_UP_SECONDS = 4;
/** Until the engine's JIT compiler has seen a rival's queries, they take several times as long. */
const COLD_ENGINE_WARM_UP_SECONDS = 25;
/** A new instance of list keeps results for only a second during its first 15 s. */
const PROFILE_WARM_UP_SECONDS = 20;
/** The imported goods stay in one segment, and all that has changed goes in another. */
const SEGMENTS = 2;

interface Turn {
  system: System;
  /** Its indices on the shop's engine. */
  indices: string[];
  warmUpSeconds: number;
  roundSeconds: number;
}

/**
 * Measures each system with its result cache, while goods change. The systems cannot alternate, because our index takes
 * in views for a minute after they were made, which would slow the rivals in place of us. So the rivals run first, and the
 * best of them once more after us. Its better figure counts.
 * @param isEngineWarm whether the rivals have just been measured with no cache
 */
export async function measureLive(workload: Workload, isEngineWarm: boolean): Promise<Measurement[]> {
  const { shop, rivals, skus } = workload;
  const cpuRows: string[][] = [];
  const runRival = async (rival: Rival, seed: string): Promise<RivalSpeed & { rival: Rival }> => {
    const indices = engineIndicesOf([rival]);
    const isCold = indices.length > 0 && !isEngineWarm;
    const turn = {
      system: { ...rival, client: rival.cachedClient },
      indices,
      warmUpSeconds: isCold ? COLD_ENGINE_WARM_UP_SECONDS : RIVAL_WARM_UP_SECONDS,
      roundSeconds: RIVAL_ROUND_SECONDS,
    };
    const speed = await whileRivalChanges(workload, rival, seed, () => runTurn(workload, turn, cpuRows));
    return { ...speed, label: rival.label, rival };
  };
  const rivalSpeeds = [];
  for (const rival of rivals) rivalSpeeds.push(await runRival(rival, 'changes'));

  const ours = ourSystem(shop, shop.setting('LIST_URL'));
  const changes = await ShopChanges.prepare(workload, ours.client);
  const turn = {
    system: ours,
    indices: ['goods'],
    warmUpSeconds: OUR_WARM_UP_SECONDS,
    roundSeconds: OUR_ROUND_SECONDS,
  };
  const speed = await whileChanging(generateChanges(workload, 'changes'), changes.handle, () =>
    runTurn(workload, turn, cpuRows),
  );
  const { goodsList: hottest } = await ours.client.search({ order: '4:desc' });

  const best = maxBy(rivalSpeeds, ({ perSecond }) => perSecond);
  if (best) best.perSecond = Math.max(best.perSecond, (await runRival(best.rival, 'more changes')).perSecond);

  if (workload.isProfiled) {
    printTable(`CPU ms for a search, under the live load, at ${skus}`, ['system', ...CPU_COLUMNS], cpuRows);
    await profileList(workload);
  }
  return [
    ...rateAgainstRivals(`searches a second under the live load, at ${skus}`, speed, rivalSpeeds, TARGET),
    ...Object.entries(groupBy(changes.checks, ({ kind }) => kind)).map(([kind, checks]) =>
      atMost(
        `${kind} changes not shown after a second, of ${checks.length}, at ${skus}`,
        checks.filter(({ isShown }) => !isShown).length,
        0,
      ),
    ),
    // Views that never reached the index would make the load lighter than it is said to be.
    atLeast(`highest hot score in our index, at ${skus}`, hottest[0]?.hotScore ?? 0, 1),
  ];
}

function popularQueries({ queries }: Workload): () => Query {
  return zipfSampler(new SeededRandom('query popularity'), queries);
}

async function runTurn(
  workload: Workload,
  { system, indices, warmUpSeconds, roundSeconds }: Turn,
  cpuRows: string[][],
): Promise<Speed> {
  progress(`Searching ${system.label}, under the live load…`);
  const draw = popularQueries(workload);
  await system.client.run(forSeconds(warmUpSeconds, draw));
  const { rounds, cells } = await withCpuTime(workload.shop, system, async () => {
    const results: RunResult[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      // list keeps its index merged while goods change, so the rivals' are merged too, and outside their time.
      if (indices.length > 0) await forceMerge(workload.shop, indices, SEGMENTS);
      results.push(await system.client.run(forSeconds(roundSeconds, draw)));
    }
    return results;
  });
  cpuRows.push([system.label, ...cells]);
  return speedOf(rounds);
}

/** The shop's own instance has no inspector, so this profiles one that only serves searches. */
function profileList(workload: Workload): Promise<void> {
  return withExtraList(workload.shop, { LIST_ROLE: 'query' }, true, async (list) => {
    const changes = await ShopChanges.prepare(workload, list.client);
    const draw = popularQueries(workload);
    await whileChanging(generateChanges(workload, 'profiled changes'), changes.handle, async () => {
      await list.client.run(forSeconds(PROFILE_WARM_UP_SECONDS, draw));
      await printTopFunctions(`${list.label}, under the live load, at ${workload.skus}`, list, () =>
        list.client.run(forSeconds(OUR_ROUND_SECONDS, draw)),
      );
    });
  });
}
