import { problem } from '@huojia/messages';
import { InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { say } from '../../terminal/language';

const Time = z.iso.datetime({ offset: true, local: true });

/** Returns ISO 8601 in UTC. A time with no offset is in this computer's zone, and a date alone is its midnight. */
export function parseTime(text: string): string {
  const [, date, time = '00:00', seconds = ':00', offset = ''] =
    /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(:\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/.exec(text.trim()) ?? [];
  const iso = `${date ?? ''}T${time}${seconds}${offset}`;
  // `Date` alone would roll 31 February over into March.
  if (!Time.safeParse(iso).success)
    throw new InvalidArgumentError(say(problem('command.expected', { kind: 'time' })));
  return new Date(iso).toISOString();
}
