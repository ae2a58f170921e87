import type { Cents } from '@huojia/contracts';

export interface ShelfState {
  onSale: boolean;
  /** Off sale only because its price is zero. */
  awaitsPrice: boolean;
}

/**
 * The shelf state after a change, by whichever path it comes. Nothing is on sale at a price of zero. A price brings
 * back a SKU that was waiting for one, but never one that somebody took off the shelf.
 */
export function shelfStateAfter(
  before: ShelfState & { price: Cents },
  change: { price?: Cents; onSale?: boolean },
): ShelfState {
  // Plain SQL may have given it a price and left the flag set.
  const awaitsPrice = before.awaitsPrice && before.price === 0;
  if (!before.onSale && change.price === undefined && change.onSale === undefined)
    return { onSale: false, awaitsPrice };
  const isWanted = change.onSale ?? (before.onSale || awaitsPrice);
  const isPriced = (change.price ?? before.price) > 0;
  return { onSale: isWanted && isPriced, awaitsPrice: isWanted && !isPriced };
}

/** What the history records of a SKU, and what a batch update can change. */
export interface SkuOffer extends ShelfState {
  price: Cents;
  stock: number | null;
}

/** A field that is undefined stays as it is. */
export function offerAfter(
  before: SkuOffer,
  { price, stock, isSale }: { price?: Cents; stock?: number | null; isSale?: boolean },
): SkuOffer {
  return {
    price: price ?? before.price,
    stock: stock === undefined ? before.stock : stock,
    ...shelfStateAfter(before, { price, onSale: isSale }),
  };
}
