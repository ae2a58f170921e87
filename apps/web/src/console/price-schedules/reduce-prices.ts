import type { SkuId } from '@huojia/contracts';
import { normalizeNumber } from '../forms/normalize-number';
import { fetchPricesAt } from './prices-api';

export const REDUCTION_KINDS = ['percent', 'price'] as const;

/** A percentage off each SKU's regular price, or one price for all of them. */
export interface Reduction {
  kind: (typeof REDUCTION_KINDS)[number];
  amount: string;
}

/** Rounds to the nearest cent, and never to nothing. */
function percentOff(price: number, percent: number): number {
  const cents = Math.round(price * 100);
  return Math.max(1, Math.round((cents * (100 - percent)) / 100)) / 100;
}

export interface ReducedPrice {
  id: SkuId;
  price: number;
  regularPrice: number;
}

export async function reducePrices(
  skuIds: readonly SkuId[],
  { kind, amount }: Reduction,
): Promise<ReducedPrice[]> {
  const value = Number(normalizeNumber(amount));
  // A search gives only the price in force, which may be reduced already.
  const prices = await fetchPricesAt(skuIds, Date.now());
  return prices.map(({ id, regularPrice }) => ({
    id,
    price: kind === 'price' ? value : percentOff(regularPrice, value),
    regularPrice,
  }));
}
