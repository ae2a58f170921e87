import type { ReadinessProgress } from '@huojia/model';
import { setTimeout as sleep } from 'node:timers/promises';
import { Gauge } from 'prom-client';
import { withTimeLimit } from '../running/work-context';

const CHECK_MS = 1000;
const PROGRESS_MS = 500;
const CONNECTING_MS = 2000;
const checks = new Map<string, () => Promise<unknown>>();
let readProgress: (() => Promise<ReadinessProgress | undefined>) | undefined;

export type DependencyStates = Record<string, 'up' | 'down'>;

/** Lists a dependency in readiness and metrics. It is up while the check resolves. */
export function watchDependency(name: string, check: () => Promise<unknown>): void {
  checks.set(name, check);
}

export async function dependencyStates(): Promise<DependencyStates> {
  const outcomes = await Promise.allSettled(
    [...checks.values()].map((check) => withTimeLimit(CHECK_MS, check)),
  );
  return Object.fromEntries(
    [...checks.keys()].map((name, index) => [name, outcomes[index]?.status === 'fulfilled' ? 'up' : 'down']),
  );
}

/** Has readiness tell of long work that the service is waiting for. */
export function watchProgress(read: () => Promise<ReadinessProgress | undefined>): void {
  readProgress = read;
}

export async function currentProgress(): Promise<ReadinessProgress | undefined> {
  return readProgress && withTimeLimit(PROGRESS_MS, readProgress).catch(() => undefined);
}

/** So that a new copy gets no request while it is still connecting. It starts all the same if something is down. */
export async function untilConnected(): Promise<void> {
  const endsAt = performance.now() + CONNECTING_MS;
  while (Object.values(await dependencyStates()).includes('down') && performance.now() < endsAt)
    await sleep(100);
}

new Gauge({
  name: 'huojia_dependency_up',
  help: '1 while a dependency answers',
  labelNames: ['dependency'],
  async collect(): Promise<void> {
    for (const [dependency, state] of Object.entries(await dependencyStates())) {
      this.set({ dependency }, state === 'up' ? 1 : 0);
    }
  },
});
