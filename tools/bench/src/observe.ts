import type { ScratchShop } from '@huojia/scratch-shop';
import { readFile } from 'node:fs/promises';

const SAMPLE_MS = 250;
const SERVICES = ['product', 'list', 'item', 'activity', 'user'];

/** The sum of a metric's series whose labels contain the given text. */
export async function metric(serviceUrl: string, name: string, labels = ''): Promise<number> {
  const lines = (await (await fetch(`${serviceUrl}/metrics`)).text()).split('\n');
  return lines
    .filter((line) => line.split(/[{ ]/)[0] === name && line.includes(labels))
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

/** The most resident megabytes that each service, and the command, has had. Linux only. */
export async function withPeakMemory(
  shop: ScratchShop,
  work: () => Promise<unknown>,
): Promise<Map<string, number>> {
  const peaks = new Map<string, number>();
  const sample = async (): Promise<void> => {
    const services = shop.processes.filter(({ name }) => SERVICES.includes(name));
    for (const { name, pid } of [...services, { name: 'the command', pid: shop.commandPid }]) {
      const status = await readFile(`/proc/${String(pid)}/status`, 'utf8').catch(() => '');
      const kilobytes = /VmHWM:\s*(\d+)/.exec(status)?.[1];
      if (kilobytes) peaks.set(name, (Number(kilobytes) * 1024) / 1e6);
    }
  };
  const sampling = setInterval(() => void sample(), SAMPLE_MS);
  await work().finally(() => clearInterval(sampling));
  await sample();
  return peaks;
}
