import { setTimeout as sleep } from 'node:timers/promises';

/** Retries the assertions until they pass. The default timeout only ends a test that would hang, and proves no speed. */
export async function eventually(check, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
