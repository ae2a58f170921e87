import type { Product } from '@huojia/contracts';
import { labelOf, type TypedProduct } from '../variants/product-draft';

/** As in a bulk edit. */
const LARGE_PRICE_FACTOR = 2;

export interface PriceChange {
  name: string;
  from: number;
  to: number;
}

/** Finds the prices that more than double or fall below half, since one slip can be filled down every variant. */
export function findLargePriceChanges(original: Product | undefined, edited: TypedProduct): PriceChange[] {
  const before = new Map(original?.variants.map(({ id, price }) => [id, price]));
  return edited.variants.flatMap(({ id, values, price: to }) => {
    const from = before.get(id);
    if (!from || typeof to !== 'number') return [];
    const isLarge = to > from * LARGE_PRICE_FACTOR || to < from / LARGE_PRICE_FACTOR;
    return isLarge ? { name: labelOf(values) || edited.name, from, to } : [];
  });
}
