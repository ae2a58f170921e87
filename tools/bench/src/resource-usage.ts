import type { ScratchShop } from '@huojia/testkit/scratch-shop';
import { sum } from 'es-toolkit';
import { readFile } from 'node:fs/promises';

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
    for (const { name, pid } of [...services, { name: 'the command', pid: shop.commandPid }]) {
      const megabytes = await memoryOf(pid, 'VmHWM');
      if (megabytes > 0) peaks.set(name, megabytes);
    }
  };
  const sampling = setInterval(() => void sample(), SAMPLE_MS);
  await work().finally(() => clearInterval(sampling));
  await sample();
  return peaks;
}
