import { setTimeout as sleep } from 'node:timers/promises';

/** Runs the assertions until they hold. The limit only ends a test that would hang: it measures nothing. */
export async function eventually(check, limitMs = 60_000) {
  const giveUpAt = Date.now() + limitMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
      await sleep(100);
    }
  }
}
