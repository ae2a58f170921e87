import type { Period } from '@huojia/contracts';
import { toLocalTime } from './local-time';

/** A period as its two `datetime-local` inputs hold it. An empty input leaves that end open. */
export interface PeriodDraft {
  start: string;
  end: string;
}

export function toPeriodDraft({ startTime, endTime }: Period = {}): PeriodDraft {
  return { start: startTime ? toLocalTime(startTime) : '', end: endTime ? toLocalTime(endTime) : '' };
}

export function toPeriod({ start, end }: PeriodDraft): Period {
  const toIso = (localTime: string): string | undefined =>
    localTime ? new Date(localTime).toISOString() : undefined;
  return { startTime: toIso(start), endTime: toIso(end) };
}
