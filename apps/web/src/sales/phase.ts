import type { Sale } from '@huojia/model';

export type Phase = 'upcoming' | 'open' | 'soldOut' | 'ended';

export function phaseOf({ stopped, startTime, endTime, remaining }: Sale, now: number): Phase {
  if (stopped || now >= Date.parse(endTime)) return 'ended';
  if (now < Date.parse(startTime)) return 'upcoming';
  return remaining > 0 ? 'open' : 'soldOut';
}
