/** Times and periods, as staff give them for sales, prices and campaigns. */
import { z } from 'zod';
import { issue } from './issues';
import { integer, optional } from './lenient';

const INSTANT_MESSAGE = issue('period.notTime', {});

/** A time with no offset means a different moment in each time zone, so it is rejected. */
export const instant = z
  .union(
    [z.iso.datetime({ offset: true }).transform(Date.parse), integer(0, Number.MAX_SAFE_INTEGER)],
    INSTANT_MESSAGE,
  )
  .refine((time) => time > Date.UTC(2000, 0) && time < Date.UTC(2100, 0), INSTANT_MESSAGE);

const isoTime = instant.transform((time) => new Date(time).toISOString());

/** A time in a response. */
export const dateTime = z.string().meta({ format: 'date-time' });

export const periodInput = {
  startTime: optional(isoTime).describe('Absent: from now'),
  endTime: optional(isoTime).describe('Absent: until it is removed'),
};

/** It includes its start and excludes its end. Both are ISO 8601, in UTC. */
export const Period = z.object({ startTime: dateTime.optional(), endTime: dateTime.optional() });
export type Period = z.infer<typeof Period>;

export function checkPeriod({ startTime, endTime }: Period, context: z.RefinementCtx): void {
  if (startTime !== undefined && endTime !== undefined && endTime <= startTime)
    context.addIssue({ code: 'custom', path: ['endTime'], message: issue('period.reversed', {}) });
}

export function isInPeriod({ startTime, endTime }: Period, time: number): boolean {
  return (
    (startTime === undefined || Date.parse(startTime) <= time) &&
    (endTime === undefined || time < Date.parse(endTime))
  );
}
