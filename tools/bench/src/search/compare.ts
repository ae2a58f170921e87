import { SeededRandom } from '@huojia/platform/runtime';
import { mapValues } from 'es-toolkit';
import { percentile } from '../scenario';
import type { Query } from './queries';
import { forSeconds, wholePasses, type RunResult, type SearchClient } from './search-client';

const ROUNDS = 5;
const QUERIES_PER_ROUND = 600;
/** A fast system would otherwise end its round too soon for a steady figure. */
const MIN_ROUND_SECONDS = 1;
const WARM_UP_SECONDS = 20;
/** The warm-up uses one client first, which leaves a core for the engine's JIT compiler, and then all clients. */
const WARM_UP_PHASES = [{ share: 0.6, clients: 1 }, { share: 0.4 }];

export interface Speed {
  perSecond: number;
  p99: number;
}
export type Speeds<Name extends string> = Record<Name, Speed>;

/** Returns the median round's rate, and the p99 of all the rounds' searches. */
export function speedOf(rounds: readonly RunResult[]): Speed {
  return {
    perSecond: percentile(
      rounds.map(({ perSecond }) => perSecond),
      50,
    ),
    p99: percentile(
      rounds.flatMap(({ times }) => times),
      99,
    ),
  };
}

/**
 * Runs a warm-up round and then the measured rounds, interleaved so that no system gets a warmer or quieter machine.
 */
export async function measureInterleaved<Name extends string>(
  systems: Record<Name, unknown>,
  run: (system: Name) => Promise<RunResult>,
): Promise<Speeds<Name>> {
  const rounds = mapValues(systems, (): RunResult[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const system of Object.keys(rounds) as Name[]) {
      const measured = await run(system);
      if (round > 0) rounds[system].push(measured);
    }
  }
  return mapValues(rounds, speedOf);
}

export async function compareUncached<Name extends string>(
  systems: Record<Name, SearchClient>,
  queries: readonly Query[],
  warmUpSeconds = WARM_UP_SECONDS,
): Promise<Speeds<Name>> {
  const roundQueries = queries.slice(0, QUERIES_PER_ROUND);
  const random = new SeededRandom('warm-up');
  for (const { share, clients } of WARM_UP_PHASES)
    for (const system of Object.values<SearchClient>(systems))
      await system.run(
        forSeconds(share * warmUpSeconds, () => random.pick(roundQueries)),
        clients,
      );
  return measureInterleaved(systems, (system) =>
    systems[system].run(wholePasses(roundQueries, MIN_ROUND_SECONDS)),
  );
}
