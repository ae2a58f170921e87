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
import { JobMonitor } from './comparison/job-monitor';
import { readGoods, storedFields } from './comparison/stored-goods';
import { EditTargets } from './edits/edit-targets';
import { RawSql } from './edits/raw-sql';
import { Traffic } from './edits/traffic';
import { WriteLedger } from './edits/write-ledger';
import { planPhases, type Fault, type Phase } from './faults/plan-faults';
import { SecondListInstance } from './faults/second-list-instance';
import { withFault } from './faults/with-fault';
import type { Summary } from './summary';

/** Traffic runs this long before each fault, so that the fault hits work in progress. */
const LEAD_MS = 300;
const LAST_RACES_MS = 3000;

export interface ChaosOptions {
  seed: number;
  faults: number;
  edits: number;
  size: number;
}

/**
 * Edits the catalogue while killing and freezing processes, and checks that search and item pages end up matching
 * MySQL.
 */
export async function runChaos(shop: ScratchShop, options: ChaosOptions): Promise<Summary> {
  progress(`Seed ${options.seed}.`);
  await importGeneratedCatalogue(shop, new SeededRandom(`goods ${options.seed}`), options.size);
  const api = await ShopApi.signIn(shop);
  const secondList = new SecondListInstance(shop);
  const sql = new RawSql(shop.setting('PRODUCT_MYSQL_URL'));
  try {
    await secondList.start();
    await waitUntilDrained(api, shop.signal);
    const targets = await EditTargets.load(sql, new SeededRandom(`edits ${options.seed}`));
    const jobMonitor = await JobMonitor.begin(shop, api);
    return await new ChaosRun(shop, api, sql, targets, secondList, jobMonitor, options).perform();
  } finally {
    await secondList.stop();
    await sql.close();
  }
}

class ChaosRun {
  private readonly ledger = new WriteLedger();
  private readonly injectedFaults: Fault[] = [];
  private readonly problems = new Set<string>();
  private readonly traffic: Traffic;

  constructor(
    private readonly shop: ScratchShop,
    private readonly api: ShopApi,
    private readonly sql: RawSql,
    targets: EditTargets,
    private readonly secondList: SecondListInstance,
    private readonly jobMonitor: JobMonitor,
    private readonly options: ChaosOptions,
  ) {
    this.traffic = new Traffic({ api, sql, targets }, this.ledger, options.seed);
  }

  async perform(): Promise<Summary> {
    const { seed, faults } = this.options;
    const startedAt = performance.now();
    this.ledger.verifyAndReset(await storedFields(this.sql, await readGoods(this.sql)));
    await this.traffic.tryEveryKind(this.shop.signal);
    let findings = await this.checkpoint();
    let comparisons = 1;
    let rebuilds = 0;
    for (const phase of planPhases(
      new SeededRandom(`faults ${seed}`),
      faults,
      this.shop.processes.map(({ name }) => name),
    )) {
      // Further edits would only overwrite the evidence.
      if (findings.differences.length + findings.lostWrites.length > 0) break;
      await this.traffic.runDuring(() => this.runPhase(phase));
      findings = await this.checkpoint();
      comparisons += 1;
      if (phase.rebuild) rebuilds += 1;
    }
    return {
      seed,
      seconds: Math.round((performance.now() - startedAt) / 1000),
      faults: countBy(this.injectedFaults, ({ action, target }) => `${action} ${target}`),
      edits: this.ledger.counts,
      rebuilds,
      comparisons,
      ...findings,
      problems: [...this.problems],
    };
  }

  private async runPhase({ rebuild, faults }: Phase): Promise<void> {
    const { signal } = this.shop;
    const { counts } = this.ledger;
    const job = rebuild ? await this.jobMonitor.startRebuild() : undefined;
    for (const fault of faults) {
      await sleep(LEAD_MS, undefined, { signal });
      const number = this.injectedFaults.push(fault);
      const note = rebuild ? ', during a rebuild' : '';
      progress(
        `${number}/${this.options.faults} ${fault.action} ${fault.target}${note} (${counts.acknowledged} edits)`,
      );
      await withFault(this.shop, fault, () => this.secondList.freezeRepeatedly(fault.ms));
      await this.shop.up();

      const due = (this.options.edits * number) / this.options.faults;
      while (counts.acknowledged < due) {
        const before = counts.acknowledged;
        await waitFor('an edit to be acknowledged', signal, () => counts.acknowledged > before);
      }
    }
    if (job !== undefined) await this.jobMonitor.waitForJob(job);
    // This comes last, with everything else working, so that no retry, rebuild or later edit repairs a lost race.
    await this.secondList.freezeRepeatedly(LAST_RACES_MS);
  }

  private async checkpoint(): Promise<Pick<Summary, 'differences' | 'lostWrites'>> {
    const startedAt = performance.now();
    await waitUntilDrained(this.api, this.shop.signal);
    const { goods, differences } = await compareOnceSettled(this.sql, this.api, this.shop.signal);
    const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
    progress(`Compared ${goods.length} SKUs in ${seconds} s: ${differences.length} differences.`);
    for (const problem of await this.jobMonitor.findProblems()) this.problems.add(problem);
    return {
      differences,
      lostWrites: this.ledger.verifyAndReset(await storedFields(this.sql, goods)),
    };
  }
}
