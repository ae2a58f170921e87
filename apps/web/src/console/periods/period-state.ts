import type { Period } from '@huojia/contracts';
import { serverNow } from '../../sales/server-clock';

export type PeriodState = 'waiting' | 'running' | 'over';

/** The server's time on a page that calls `useServerClock`, or the device's until that is known. */
export const currentTime = (): number => serverNow.value ?? Date.now();

export function periodState({ startTime, endTime }: Period, time: number): PeriodState {
  if (endTime && time >= Date.parse(endTime)) return 'over';
  return startTime && time < Date.parse(startTime) ? 'waiting' : 'running';
}

/** Equal periods have equal keys. The key of a period with no start and no end is empty. */
export function periodKey({ startTime = '', endTime = '' }: Period): string {
  return startTime || endTime ? `${startTime}_${endTime}` : '';
}

export function parsePeriodKey(key: string): Period {
  const [startTime, endTime] = key
    .split('_')
    .map((time) => (Number.isNaN(Date.parse(time)) ? undefined : new Date(time).toISOString()));
  return { startTime, endTime };
}
