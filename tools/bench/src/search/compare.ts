import { SeededRandom } from '@huojia/platform/runtime';
import { mapValues } from 'es-toolkit';
import { percentile } from '../scenario';
import type { Query } from './queries';
import { eachOnce, forSeconds, type RunResult, type SearchClient, type SearchPage } from './search-client';

const ROUNDS = 5;
const QUERIES_PER_ROUND = 600;
const CHECKED_QUERIES = 150;
/** The warm-up uses one client first, which leaves a core for the engine's JIT compiler, and then all clients. */
const WARM_UP_PHASES = [{ seconds: 12, clients: 1 }, { seconds: 8 }];
/** The engine stops counting hits here by default, and both peers keep that default. */
const PEERS_MAX_TOTAL = 10_000;

export type System = 'ours' | 'classic' | 'searchkit';
export type Systems = Record<System, SearchClient>;
export type Speeds<Name extends string = System> = Record<Name, { perSecond: number; p99: number }>;

/**
 * Checks that all three systems agree on a category's total, and that their top hit for a word has it in its title.
 * Ours must pass as a literal search, and also as it is measured, where an interpretation may put other goods first.
 */
export async function verifyResults(systems: Systems, queries: readonly Query[]): Promise<void> {
  for (const { kind, body } of queries.slice(0, CHECKED_QUERIES)) {
    const literal = await systems.ours.search({ ...body, literal: true });
    const matchesAsTyped = ({ total, goodsList }: SearchPage, isOurs: boolean): boolean =>
      ({
        category: total > 0 && Math.min(total, PEERS_MAX_TOTAL) === Math.min(literal.total, PEERS_MAX_TOTAL),
        word: goodsList[0]?.title.includes(body.keyword ?? '') ?? !isOurs,
        // The classic design needs every word that its segmenter sees, and often finds nothing.
        'long-tail': total > 0 || !isOurs,
      })[kind];
    const check = (name: string, { total, goodsList }: SearchPage, isRight: boolean): void => {
      if (!isRight || goodsList.length !== Math.min(total, 20))
        throw new Error(`${name} returned a wrong result for ${JSON.stringify(body)}, with ${total} goods.`);
    };

    check('Our literal search', literal, matchesAsTyped(literal, true));
    const understood = await systems.ours.search(body);
    // Understanding one word may add goods and never hides any. Among three words, one may rule another out.
    const hidesNothing = kind !== 'word' || understood.total >= literal.total;
    const isInterpreted = Boolean(understood.interpretation?.length);
    check('Our search', understood, hidesNothing && (isInterpreted || matchesAsTyped(understood, true)));
    for (const name of ['classic', 'searchkit'] as const) {
      const page = await systems[name].search(body);
      check(name, page, matchesAsTyped(page, false));
    }
  }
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
  return mapValues(rounds, (all) => ({
    perSecond: percentile(
      all.map(({ perSecond }) => perSecond),
      50,
    ),
    p99: percentile(
      all.flatMap(({ times }) => times),
      99,
    ),
  }));
}

export async function compareUncached<Name extends string>(
  systems: Record<Name, SearchClient>,
  queries: readonly Query[],
): Promise<Speeds<Name>> {
  const roundQueries = queries.slice(0, QUERIES_PER_ROUND);
  const random = new SeededRandom('warm-up');
  for (const { seconds, clients } of WARM_UP_PHASES)
    for (const system of Object.values<SearchClient>(systems))
      await system.run(
        forSeconds(seconds, () => random.pick(roundQueries)),
        clients,
      );
  return measureInterleaved(systems, (system) => systems[system].run(eachOnce(roundQueries)));
}
