import { SeededRandom } from '@huojia/platform/runtime';
import { progress, ShopApi, withScratchShop } from '@huojia/testkit/scratch-shop';
import { chunk, mean, range } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { atLeast, atMost, type Measurement, type Scenario } from '../scenario';
import {
  addressOf,
  clickEvent,
  clicksBy,
  Shoppers,
  shownBy,
  withRandomClicks,
  type ClickBehaviour,
} from './shoppers';

/** Learning runs this many times during a query's searches. A real shop's runs every ten minutes. */
const ROUNDS = 10;
const RANDOM_SHARE = 0.1;
const FLOOD_EVENTS = 100_000;
const DEPTH = 10;

/** The two curves that the literature uses most. The first leaves ranks 11 to 20 a fifth of the attention. */
const ATTENTION = {
  '1/rank': (rank: number): number => 1 / rank,
  '1/log2(rank+1)': (rank: number): number => 1 / Math.log2(rank + 1),
};

interface JudgedQuery {
  query: string;
  gains: Record<string, number>;
}

/**
 * Measures what learning does to nDCG@10, with shoppers who click by a relevance set's judgments, with shoppers who
 * click by position alone, and under a flood from one address.
 * @param folder holds `products.csv` and `queries.jsonl`
 */
export const simulatedShoppers = (folder: string | undefined): Scenario => ({
  defaultSize: 200,
  run(searchesPerQuery, signal) {
    if (!folder) throw new Error('Name a relevance set with --judged.');
    const lines = readFileSync(join(folder, 'queries.jsonl'), 'utf8').trim().split('\n');
    const queries = lines.map((line) => JSON.parse(line) as JudgedQuery);
    return withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      await shop.huojia('import', join(folder, 'products.csv'));
      return new Simulation(new Shoppers(shop), await ShopApi.signIn(shop), queries, searchesPerQuery).run();
    });
  },
});

class Simulation {
  constructor(
    private readonly shoppers: Shoppers,
    private readonly api: ShopApi,
    private readonly queries: readonly JudgedQuery[],
    private readonly searchesPerQuery: number,
  ) {}

  async run(): Promise<Measurement[]> {
    const before = await this.score();
    const measurements = [atMost('nDCG@10 before, in thousandths', 1000 * before)];
    const changeAfter = async (what: string, work: () => Promise<void>): Promise<number> => {
      progress(`Simulating ${what}…`);
      await work();
      const change = 1000 * ((await this.score()) - before);
      await this.api.requestData('/admin/list/learning/reset', {});
      return change;
    };
    const topGain = Math.max(...this.queries.flatMap(({ gains }) => Object.values(gains)));
    for (const [name, attention] of Object.entries(ATTENTION)) {
      const byJudgment = ({ gains }: JudgedQuery): ClickBehaviour =>
        withRandomClicks(
          clicksBy(attention, ({ skuCode }) => (gains[skuCode ?? ''] ?? 0) / topGain),
          RANDOM_SHARE,
        );
      const gain = await changeAfter(`clicks by judgment and ${name}`, () => this.shop(byJudgment));
      const drift = await changeAfter(`clicks by ${name} alone`, () =>
        this.shop(() => clicksBy(attention, () => 0.5)),
      );
      measurements.push(
        atLeast(`gain from clicks by judgment and ${name}`, gain, 80),
        atMost(`change from clicks by ${name} alone`, Math.abs(drift), 10),
      );
    }
    const flooded = await changeAfter('a flood', () => this.flood());
    return [
      ...measurements,
      atMost(`change from ${FLOOD_EVENTS} events of one address`, Math.abs(flooded), 10),
    ];
  }

  private async shop(behaviourOf: (query: JudgedQuery) => ClickBehaviour): Promise<void> {
    const searches = this.queries.map((each) => ({
      body: { keyword: each.query },
      behaviour: behaviourOf(each),
    }));
    for (let round = 0; round < ROUNDS; round++) {
      await this.shoppers.visit(
        searches,
        this.searchesPerQuery / ROUNDS,
        (n) => new SeededRandom(`shopper ${n}`),
      );
      await this.api.requestData('/admin/list/learn', {});
    }
  }

  /** Buys the last goods of each query's longest page under ever new ids, among enough other shoppers for learning to take place. */
  private async flood(): Promise<void> {
    const address = addressOf(2 ** 24 - 1);
    const targets = [];
    for (const { query } of this.queries) {
      const response = await this.shoppers.search({ keyword: query, pageSize: 100 }, address, 'flooder');
      targets.push(
        ...shownBy(response)
          .slice(-5)
          .map((goods) => ({ queryId: response.queryId, goods })),
      );
    }
    const events = [];
    for (const n of range(Math.ceil(FLOOD_EVENTS / targets.length)))
      events.push(
        ...targets.map(({ queryId, goods }) => ({
          ...clickEvent(queryId, `flooder-${n}`, goods),
          eventType: n % 2 ? 'click' : 'conversion',
        })),
      );
    for (const batch of chunk(events, 1000)) {
      await this.shoppers.sendEvents(batch, address);
      // This empties the queue, so that only the quotas and the model stand in the flood's way.
      await this.api.requestData('/admin/list/learn', {});
    }
    await this.shop(() => clicksBy(ATTENTION['1/rank'], () => 0.5));
  }

  private async score(): Promise<number> {
    const dcg = (gains: readonly number[]): number =>
      gains.slice(0, DEPTH).reduce((sum, gain, index) => sum + gain / Math.log2(index + 2), 0);
    const scores: number[] = [];
    for (const { query, gains } of this.queries) {
      const shown = shownBy(await this.shoppers.search({ keyword: query }));
      const ideal = Object.values(gains).sort((a, b) => b - a);
      scores.push(dcg(shown.map(({ skuCode }) => gains[skuCode ?? ''] ?? 0)) / dcg(ideal));
    }
    return mean(scores);
  }
}
