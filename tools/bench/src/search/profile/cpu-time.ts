/** The CPU time that each process takes for a search, by the operating system's counters. It works only on Linux. */
import type { ScratchShop } from '@huojia/testkit/scratch-shop';
import { groupBy, sum, sumBy } from 'es-toolkit';
import { readFile } from 'node:fs/promises';
import { readMetric } from '../../resource-usage';
import { speedOf } from '../compare';
import type { Query } from '../queries';
import { wholePasses, type RunResult } from '../search-client';
import type { System } from '../system';
import type { Workload } from '../workload';
import { printTable } from './print-table';

const TICKS_PER_SECOND = 100;
const SECONDS_PER_KIND = 1;

export const CPU_COLUMNS = [
  'searches a second',
  'list or front',
  'engine',
  'rest of the shop',
  'load generator',
];

async function cpuSecondsOf(pid: number | null | undefined): Promise<number> {
  const stat = await readFile(`/proc/${String(pid)}/stat`, 'utf8').catch(() => '');
  // The user and system times are the 12th and 13th fields after the program's name, which may hold spaces.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return sum(fields.slice(11, 13).map(Number)) / TICKS_PER_SECOND;
}

async function readCpuSeconds(shop: ScratchShop, { frontUrl, enginePid }: System): Promise<number[]> {
  const isFront = (name: string): boolean => name === 'list' && frontUrl === shop.setting('LIST_URL');
  const others = shop.processes.filter(({ name, pid }) => pid !== enginePid && !isFront(name));
  return [
    await readMetric(frontUrl, 'process_cpu_seconds_total'),
    await cpuSecondsOf(enginePid),
    sum(await Promise.all(others.map(({ pid }) => cpuSecondsOf(pid)))),
    await cpuSecondsOf(process.pid),
  ];
}

/** Runs the rounds, and returns them with the cells of `CPU_COLUMNS`. */
export async function withCpuTime(
  shop: ScratchShop,
  system: System,
  run: () => Promise<RunResult[]>,
): Promise<{ rounds: RunResult[]; cells: string[] }> {
  const before = await readCpuSeconds(shop, system);
  const rounds = await run();
  const after = await readCpuSeconds(shop, system);
  const searches = sumBy(rounds, ({ times }) => times.length);
  const milliseconds = after.map((seconds, index) => (1000 * (seconds - (before[index] ?? 0))) / searches);
  return {
    rounds,
    cells: [speedOf(rounds).perSecond.toFixed(0), ...milliseconds.map((ms) => ms.toFixed(2))],
  };
}

export async function printCpuByQueryKind(
  { shop, rivals, skus }: Workload,
  lists: readonly System[],
  queries: readonly Query[],
): Promise<void> {
  const rows: string[][] = [];
  for (const system of [...lists, ...rivals]) {
    const canGroup = lists.includes(system);
    const kinds = groupBy(queries, ({ kind, body }) =>
      canGroup && body['groupBy'] ? `${kind}, grouped` : kind,
    );
    for (const [kind, ofKind] of Object.entries(kinds).sort(([a], [b]) => a.localeCompare(b))) {
      const { cells } = await withCpuTime(shop, system, async () => [
        await system.client.run(wholePasses(ofKind, SECONDS_PER_KIND)),
      ]);
      rows.push([system.label, kind, ...cells]);
    }
  }
  printTable(`CPU ms for a search, with no cache, at ${skus}`, ['system', 'queries', ...CPU_COLUMNS], rows);
}
