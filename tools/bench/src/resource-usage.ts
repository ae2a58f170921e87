import type { ScratchShop } from '@huojia/testkit/scratch-shop';
import { sum } from 'es-toolkit';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

const SAMPLE_MS = 250;
const SERVICES = ['product', 'list', 'item', 'activity', 'user'];

/** Sums a Prometheus metric's series whose labels contain the given text. */
export async function readMetric(serviceUrl: string, name: string, labels = ''): Promise<number> {
  const lines = (await (await fetch(`${serviceUrl}/metrics`)).text()).split('\n');
  return lines
    .filter((line) => line.split(/[{ ]/)[0] === name && line.includes(labels))
    .reduce((total, line) => total + Number(line.split(' ').at(-1)), 0);
}

/** Returns megabytes, or 0 for a process that has exited. It works only on Linux. */
async function memoryOf(pid: number | null | undefined, measure: 'VmRSS' | 'VmHWM'): Promise<number> {
  const status = await readFile(`/proc/${String(pid)}/status`, 'utf8').catch(() => '');
  return (Number(new RegExp(`${measure}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) * 1024) / 1e6;
}

export async function residentMegabytes(shop: ScratchShop, names: readonly string[]): Promise<number> {
  const wanted = shop.processes.filter(({ name }) => names.includes(name));
  return sum(await Promise.all(wanted.map(({ pid }) => memoryOf(pid, 'VmRSS'))));
}

/** Runs the work, and returns the peak resident megabytes of each service and of the command. */
export async function withPeakMemory(
  shop: ScratchShop,
  work: () => Promise<unknown>,
): Promise<Map<string, number>> {
  const peaks = new Map<string, number>();
  const sample = async (): Promise<void> => {
    const services = shop.processes.filter(({ name }) => SERVICES.includes(name));
    const list = services.find(({ name }) => name === 'list')?.pid ?? 0;
    const child = await readFile(`/proc/${list}/task/${list}/children`, 'utf8').catch(() => '');
    const analysis = { name: "list's analysis process", pid: parseInt(child) };
    for (const { name, pid } of [...services, analysis, { name: 'the command', pid: shop.commandPid }]) {
      const megabytes = await memoryOf(pid, 'VmHWM');
      if (megabytes > 0) peaks.set(name, megabytes);
    }
  };
  const sampling = setInterval(() => void sample(), SAMPLE_MS);
  await work().finally(() => clearInterval(sampling));
  await sample();
  return peaks;
}

/** Lists the processes of a native shop from its home, which works while the command that starts them still runs. */
export async function recordedPids(shop: ScratchShop): Promise<Map<string, number | undefined>> {
  const folder = join(shop.home, 'run');
  const pids = new Map<string, number | undefined>();
  for (const file of (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.json'))) {
    const text = await readFile(join(folder, file), 'utf8').catch(() => '{}');
    pids.set(basename(file, '.json'), (JSON.parse(text) as { pid?: number }).pid);
  }
  return pids;
}

/** Runs the work, and returns the highest total of resident megabytes of the command with its children, and of the shop. */
export async function withPeakTotalMemory(
  shop: ScratchShop,
  work: () => Promise<unknown>,
): Promise<{ command: number; shop: number }> {
  const peaks = { command: 0, shop: 0 };
  const totalOf = async (pids: readonly (number | undefined)[]): Promise<number> =>
    sum(await Promise.all(pids.map((pid) => memoryOf(pid, 'VmRSS'))));
  const sample = async (): Promise<void> => {
    const pid = shop.commandPid ?? 0;
    const children = await readFile(`/proc/${pid}/task/${pid}/children`, 'utf8').catch(() => '');
    peaks.command = Math.max(
      peaks.command,
      await totalOf([pid, ...children.split(' ').filter(Boolean).map(Number)]),
    );
    peaks.shop = Math.max(peaks.shop, await totalOf([...(await recordedPids(shop)).values()]));
  };
  const sampling = setInterval(() => void sample(), SAMPLE_MS);
  await work().finally(() => clearInterval(sampling));
  return peaks;
}
