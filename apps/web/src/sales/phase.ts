import type { Sale } from '@huojia/contracts';

export type Phase = 'upcoming' | 'open' | 'soldOut' | 'withdrawn' | 'ended';

export function phaseOf({ stopped, withdrawn, startTime, endTime, remaining }: Sale, now: number): Phase {
  if (stopped || now >= Date.parse(endTime)) return 'ended';
  if (withdrawn) return 'withdrawn';
  if (now < Date.parse(startTime)) return 'upcoming';
  return remaining > 0 ? 'open' : 'soldOut';
}
