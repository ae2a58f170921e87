import { mapValues } from 'es-toolkit';
import { Chance } from '../chance';
import { percentile } from '../scenario';
import type { Query } from './queries';
import { during, each, type Round, type Searcher } from './searcher';

const ROUNDS = 5;
const QUERIES_PER_ROUND = 600;
const CHECKED_QUERIES = 150;
/** First with one client, which leaves the engine's compiler a core, and then with all. */
const WARMING = [{ seconds: 12, clients: 1 }, { seconds: 8 }];
/** The engine's default, which both peers keep. */
const PEERS_COUNT_TO = 10_000;

export type System = 'ours' | 'classic' | 'searchkit';
export type Systems = Record<System, Searcher>;
export type Speeds = Record<System, { perSecond: number; p99: number }>;

/** All three must agree on a category's goods, and find a word in the titles that they show. */
export async function checkAnswers(systems: Systems, queries: readonly Query[]): Promise<void> {
  for (const { kind, body } of queries.slice(0, CHECKED_QUERIES)) {
    const wanted = await systems.ours.find(body);
    for (const [name, system] of Object.entries(systems)) {
      const { total, goodsList } = name === 'ours' ? wanted : await system.find(body);
      const isRight = {
        category: total > 0 && Math.min(total, PEERS_COUNT_TO) === Math.min(wanted.total, PEERS_COUNT_TO),
        word: goodsList[0]?.title.includes(body.keyword ?? '') ?? name !== 'ours',
        // The classic design needs every word that its segmenter sees, and often finds nothing.
        'long-tail': total > 0 || name !== 'ours',
      }[kind];
      if (!isRight || goodsList.length !== Math.min(total, 20))
        throw new Error(`${name} answered ${JSON.stringify(body)} wrongly, with ${total} goods.`);
    }
  }
}

/** A round of warming up, and then the measured ones, in turn so that none has the warmer or quieter machine. */
export async function inAlternation(run: (system: System) => Promise<Round>): Promise<Speeds> {
  const rounds: Record<System, Round[]> = { ours: [], classic: [], searchkit: [] };
  for (let round = 0; round <= ROUNDS; round++) {
    for (const system of Object.keys(rounds) as System[]) {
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

export async function compareAtRest(systems: Systems, queries: readonly Query[]): Promise<Speeds> {
  const [asked, chance] = [queries.slice(0, QUERIES_PER_ROUND), new Chance(4)];
  for (const { seconds, clients } of WARMING)
    for (const system of Object.values(systems))
      await system.drive(
        during(seconds, () => chance.one(asked)),
        clients,
      );
  return inAlternation((system) => systems[system].drive(each(asked)));
}
