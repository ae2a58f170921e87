import { SeededRandom } from '@huojia/platform/runtime';
import {
  importGeneratedCatalogue,
  progress,
  ShopApi,
  waitFor,
  waitUntilDrained,
  type ScratchShop,
} from '@huojia/testkit/scratch-shop';
import { countBy } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import { compareOnceSettled } from './comparison/checkpoint';
import { Oversight } from './comparison/oversight';
import { readGoods, storedFields } from './comparison/stored-goods';
import { Ledger } from './edits/ledger';
import { RawSql } from './edits/raw-sql';
import { Targets } from './edits/targets';
import { Traffic } from './edits/traffic';
import { planStretches, type Fault, type Stretch } from './faults/plan';
import { SecondList } from './faults/second-list';
import { withFault } from './faults/with-fault';
import type { Summary } from './summary';

/** Traffic runs this long before each fault, so that the fault meets work under way. */
const LEAD_MS = 300;
const LAST_RACES_MS = 3000;

export interface ChaosOptions {
  seed: number;
  faults: number;
  edits: number;
  size: number;
}

export async function runChaos(shop: ScratchShop, options: ChaosOptions): Promise<Summary> {
  progress(`Seed ${options.seed}.`);
  await importGeneratedCatalogue(shop, new SeededRandom(`goods ${options.seed}`), options.size);
  const api = await ShopApi.signIn(shop);
  const secondList = new SecondList(shop);
  const sql = new RawSql(shop.setting('PRODUCT_MYSQL_URL'));
  try {
    await secondList.start();
    await waitUntilDrained(api, shop.signal);
    const targets = await Targets.load(sql, new SeededRandom(`edits ${options.seed}`));
    const oversight = await Oversight.begin(shop, api);
    return await new Run(shop, api, sql, targets, secondList, oversight, options).perform();
  } finally {
    await secondList.stop();
    await sql.close();
  }
}

class Run {
  private readonly ledger = new Ledger();
  private readonly struck: Fault[] = [];
  private readonly problems = new Set<string>();
  private readonly traffic: Traffic;

  constructor(
    private readonly shop: ScratchShop,
    private readonly api: ShopApi,
    private readonly sql: RawSql,
    targets: Targets,
    private readonly secondList: SecondList,
    private readonly oversight: Oversight,
    private readonly options: ChaosOptions,
  ) {
    this.traffic = new Traffic({ api, sql, targets }, this.ledger, options.seed);
  }

  async perform(): Promise<Summary> {
    const { seed, faults } = this.options;
    const began = performance.now();
    this.ledger.settle(await storedFields(this.sql, await readGoods(this.sql)));
    await this.traffic.tryEveryKind(this.shop.signal);
    let findings = await this.checkpoint();
    let [comparisons, rebuilds] = [1, 0];
    for (const stretch of planStretches(
      new SeededRandom(`faults ${seed}`),
      faults,
      this.shop.processes.map(({ name }) => name),
    )) {
      // Going on would only write over the evidence.
      if (findings.differences.length + findings.lostWrites.length > 0) break;
      await this.traffic.during(() => this.endure(stretch));
      findings = await this.checkpoint();
      comparisons += 1;
      if (stretch.rebuild) rebuilds += 1;
    }
    return {
      seed,
      seconds: Math.round((performance.now() - began) / 1000),
      faults: countBy(this.struck, ({ action, target }) => `${action} ${target}`),
      edits: this.ledger.counts,
      rebuilds,
      comparisons,
      ...findings,
      problems: [...this.problems],
    };
  }

  private async endure({ rebuild, faults }: Stretch): Promise<void> {
    const { signal } = this.shop;
    const { counts } = this.ledger;
    const job = rebuild ? await this.oversight.startRebuild() : undefined;
    for (const fault of faults) {
      await sleep(LEAD_MS, undefined, { signal });
      const number = this.struck.push(fault);
      const note = rebuild ? ', during a rebuild' : '';
      progress(
        `${number}/${this.options.faults} ${fault.action} ${fault.target}${note} (${counts.acknowledged} edits)`,
      );
      await withFault(this.shop, fault, () => this.secondList.stutter(fault.ms));
      await this.shop.up();

      const due = (this.options.edits * number) / this.options.faults;
      while (counts.acknowledged < due) {
        const before = counts.acknowledged;
        await waitFor('an edit to be acknowledged', signal, () => counts.acknowledged > before);
      }
    }
    if (job !== undefined) await this.oversight.untilEnded(job);
    // Last, and with all else working, so that no retry, rebuild or later edit puts a lost race right.
    await this.secondList.stutter(LAST_RACES_MS);
  }

  private async checkpoint(): Promise<Pick<Summary, 'differences' | 'lostWrites'>> {
    const began = performance.now();
    await waitUntilDrained(this.api, this.shop.signal);
    const { goods, differences } = await compareOnceSettled(this.sql, this.api, this.shop.signal);
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    progress(`Compared ${goods.length} SKUs in ${seconds} s: ${differences.length} differences.`);
    for (const problem of await this.oversight.problems()) this.problems.add(problem);
    return {
      differences,
      lostWrites: this.ledger.settle(await storedFields(this.sql, goods)),
    };
  }
}
