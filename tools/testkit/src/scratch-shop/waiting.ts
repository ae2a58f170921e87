import type { SyncStatus } from '@huojia/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ShopApi } from './shop-api';

const POLL_MS = 100;
const TIMEOUT_MS = 180_000;

export async function waitFor(
  what: string,
  signal: AbortSignal,
  condition: () => boolean | Promise<boolean>,
  pollMs = POLL_MS,
): Promise<void> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (!(await condition())) {
    if (performance.now() > deadline)
      throw new Error(`Timed out after ${TIMEOUT_MS / 1000} s while waiting for ${what}.`);
    await sleep(pollMs, undefined, { signal });
  }
}

/**
 * Waits until every commit so far is captured, and no job or message is waiting. Consumers may still be handling some.
 */
export async function waitUntilDrained(api: ShopApi, signal: AbortSignal): Promise<void> {
  let startedAt: number | undefined;
  await waitFor('the changes to drain', signal, async () => {
    const { code, data } = await api.request<SyncStatus>('/admin/list/sync');
    if (code !== 200 || !data.capture || !data.queues) return false;
    startedAt ??= data.capture.now;
    return (
      (data.capture.capturedUpTo ?? 0) >= startedAt &&
      data.capture.waiting === 0 &&
      data.queues.every(({ waiting }) => waiting === 0) &&
      data.jobs.every(({ finishTime }) => finishTime !== null)
    );
  });
}
