import type { ScratchShop } from '@huojia/testkit/scratch-shop';
import { sum } from 'es-toolkit';
import { readdir, readFile } from 'node:fs/promises';
import { atMost, type Measurement } from './scenario';

const TICKS_A_SECOND = 100;
/** Processes that used less than this share of the total are not listed. */
const MIN_SHARE = 0.02;

/** Returns the fields of /proc/PID/stat that follow the process's name, or none if it has exited. */
async function statOf(pid: string): Promise<number[]> {
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
  return stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .map(Number);
}

/** Each of the shop's programs leads a session, which also holds its children. Fields 11 to 14 are its own time and that of its ended children. */
async function readCpuSeconds(shop: ScratchShop): Promise<Map<string, number>> {
  const seconds = new Map<string, number>();
  for (const pid of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
    const stat = await statOf(pid);
    const session = stat[3];
    const name = shop.processes.find((each) => each.pid === session)?.name;
    if (name) seconds.set(name, (seconds.get(name) ?? 0) + sum(stat.slice(11, 15)) / TICKS_A_SECOND);
  }
  const { 11: user = 0, 12: system = 0, 13: childUser = 0, 14: childSystem = 0 } = await statOf('self');
  seconds.set('the benchmark', (user + system) / TICKS_A_SECOND);
  seconds.set('the command', (childUser + childSystem) / TICKS_A_SECOND);
  return seconds;
}

/** Runs the work, and also returns the CPU time that each process used meanwhile. It works only on Linux. */
export async function withCpuTime<T>(
  shop: ScratchShop,
  during: string,
  work: () => Promise<T>,
): Promise<{ result: T; cpuTimes: Measurement[] }> {
  const before = await readCpuSeconds(shop);
  const result = await work();
  const used = [...(await readCpuSeconds(shop))]
    .map(([name, seconds]) => ({ name, seconds: seconds - (before.get(name) ?? 0) }))
    .sort((one, other) => other.seconds - one.seconds);
  const total = sum(used.map(({ seconds }) => seconds));
  const cpuTimes = used
    .filter(({ seconds }) => seconds >= MIN_SHARE * total)
    .map(({ name, seconds }) => atMost(`CPU time of ${name} ${during} (s)`, seconds));
  return { result, cpuTimes };
}
