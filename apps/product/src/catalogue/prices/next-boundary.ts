import type { PriceScheduleEntity } from './price-schedule.entity';

export type SchedulePeriod = Pick<PriceScheduleEntity, 'startTime' | 'endTime'>;

/** Returns the start or the end, whichever comes first after this time. */
export function nextBoundary({ startTime, endTime }: SchedulePeriod, after: Date): Date | null {
  return [startTime, endTime].find((time) => time !== null && time > after) ?? null;
}
