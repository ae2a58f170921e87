import type { Cents } from '@huojia/contracts';

export interface ShelfStatus {
  onSale: boolean;
  /** Set while the SKU is off sale only because its price is zero. */
  awaitsPrice: boolean;
}

/**
 * Returns the shelf state after a save, batch or import. Nothing is on sale at a price of zero. A price brings
 * back a SKU that was waiting for one, but never one that somebody took off the shelf.
 */
export function nextShelfStatus(
  before: ShelfStatus & { price: Cents },
  change: { price?: Cents; onSale?: boolean },
): ShelfStatus {
  // Plain SQL may have given it a price and left the flag set.
  const awaitsPrice = before.awaitsPrice && before.price === 0;
  if (!before.onSale && change.price === undefined && change.onSale === undefined)
    return { onSale: false, awaitsPrice };
  const isWanted = change.onSale ?? (before.onSale || awaitsPrice);
  const isPriced = (change.price ?? before.price) > 0;
  return { onSale: isWanted && isPriced, awaitsPrice: isWanted && !isPriced };
}

/** The fields of a SKU that change most often, and that a batch update can set. */
export interface SellingState extends ShelfStatus {
  price: Cents;
  stock: number | null;
}

/** A field that is undefined stays as it is. */
export function nextSellingState(
  before: SellingState,
  { price, stock, isSale }: { price?: Cents; stock?: number | null; isSale?: boolean },
): SellingState {
  return {
    price: price ?? before.price,
    stock: stock === undefined ? before.stock : stock,
    ...nextShelfStatus(before, { price, onSale: isSale }),
  };
}
