import type { SyncStatus } from '@huojia/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ShopApi } from './shop-api';

const POLL_MS = 100;
const PATIENCE_MS = 180_000;

export async function waitFor(
  what: string,
  signal: AbortSignal,
  isSo: () => boolean | Promise<boolean>,
  pollMs = POLL_MS,
): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw new Error(`Waited ${PATIENCE_MS / 1000} s in vain for ${what}.`);
    await sleep(pollMs, undefined, { signal });
  }
}

/** Until every commit so far is captured, and no job or message waits. Consumers may still have some in hand. */
export async function waitUntilDrained(api: ShopApi, signal: AbortSignal): Promise<void> {
  let began: number | undefined;
  await waitFor('the changes to drain', signal, async () => {
    const { code, data } = await api.request<SyncStatus>('/admin/list/sync');
    if (code !== 200 || !data.capture || !data.queues) return false;
    began ??= data.capture.now;
    return (
      (data.capture.capturedUpTo ?? 0) >= began &&
      data.capture.waiting === 0 &&
      data.queues.every(({ waiting }) => waiting === 0) &&
      data.jobs.every(({ finishTime }) => finishTime !== null)
    );
  });
}
