import type { Sale } from '@huojia/contracts';

export type SalePhase = 'upcoming' | 'open' | 'soldOut' | 'withdrawn' | 'ended';

export function salePhase(
  { stopped, withdrawn, startTime, endTime, remaining }: Sale,
  now: number,
): SalePhase {
  if (stopped || now >= Date.parse(endTime)) return 'ended';
  if (withdrawn) return 'withdrawn';
  if (now < Date.parse(startTime)) return 'upcoming';
  return remaining > 0 ? 'open' : 'soldOut';
}
