import type { SkuId } from '@huojia/contracts';
import { normalizeNumber } from '../forms/normalize-number';
import { fetchPricesAt } from './prices-api';

export const REDUCTION_KINDS = ['percent', 'price'] as const;

/** A percentage off each SKU's regular price, or one price for all of them. */
export interface Reduction {
  kind: (typeof REDUCTION_KINDS)[number];
  amount: string;
}

/** A search gives the price in force, which may be reduced already. By this time every schedule has ended. */
const AFTER_ALL_SCHEDULES = Date.UTC(2100, 0) - 1;

/** Rounds to the nearest cent, and never to nothing. */
function percentOff(price: number, percent: number): number {
  const cents = Math.round(price * 100);
  return Math.max(1, Math.round((cents * (100 - percent)) / 100)) / 100;
}

export async function reducePrices(
  skuIds: readonly SkuId[],
  { kind, amount }: Reduction,
): Promise<{ id: SkuId; price: number }[]> {
  const value = Number(normalizeNumber(amount));
  if (kind === 'price') return skuIds.map((id) => ({ id, price: value }));
  const regular = await fetchPricesAt(skuIds, AFTER_ALL_SCHEDULES);
  return regular.map(({ id, price }) => ({ id, price: percentOff(price, value) }));
}
