import { InvalidArgumentError } from 'commander';
import { z } from 'zod';

const Time = z.iso.datetime({ offset: true, local: true });

/** Returns ISO 8601 in UTC. A time with no offset is in this computer's zone, and a date alone is its midnight. */
export function parseTime(text: string): string {
  const [, date, time = '00:00', seconds = ':00', offset = ''] =
    /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(:\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/.exec(text.trim()) ?? [];
  const iso = `${date ?? ''}T${time}${seconds}${offset}`;
  // `Date` alone would roll 31 February over into March.
  if (!Time.safeParse(iso).success)
    throw new InvalidArgumentError(
      'Expected a time such as "2027-11-11 00:00" or 2027-11-11T00:00:00+08:00.',
    );
  return new Date(iso).toISOString();
}
