import { CRASH_LOOP_THRESHOLD, RECOVERED_AFTER_MS } from '../../crash-loop';
import type { CrashHistory } from '../process-records';

const FIRST_DELAY_MS = 1000;
const MAX_DELAY_MS = 30_000;

const hasRecovered = ({ lastRestartAt = -Infinity, nextRestartAt }: CrashHistory, now: number): boolean =>
  nextRestartAt === undefined && now - lastRestartAt >= RECOVERED_AFTER_MS;

/** Adds a crash to the history, and schedules the restart. The delay doubles with each crash in a row. */
export function afterCrash(history: CrashHistory | undefined, now: number): CrashHistory {
  const inARow = history && !hasRecovered(history, now) ? history.inARow + 1 : 1;
  const delay = Math.min(FIRST_DELAY_MS * 2 ** (inARow - 1), MAX_DELAY_MS);
  return { restarts: history?.restarts ?? 0, inARow, nextRestartAt: now + delay };
}

export function afterRestart({ restarts, inARow }: CrashHistory, now: number): CrashHistory {
  return { restarts: restarts + 1, inARow, lastRestartAt: now };
}

export function isCrashLoop(history: CrashHistory | undefined, now: number): boolean {
  return history !== undefined && history.inARow >= CRASH_LOOP_THRESHOLD && !hasRecovered(history, now);
}
