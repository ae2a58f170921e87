import type { Cents } from '@huojia/contracts';

export interface ShelfStatus {
  onSale: boolean;
  /** Set while the SKU is off sale only because its price is zero. */
  awaitsPrice: boolean;
}

/**
 * Returns the shelf state after a save, batch update or import. Nothing is on sale at a price of zero. Setting a
 * price puts a SKU on sale if it was only waiting for one, but never if somebody took it off sale.
 */
export function nextShelfStatus(
  before: ShelfStatus & { price: Cents },
  change: { price?: Cents; onSale?: boolean },
): ShelfStatus {
  // Plain SQL may have given the SKU a price and left `awaitsPrice` set.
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
  listPrice: Cents | null;
  stock: number | null;
}

/** The stock column holds this much, above or below zero. */
export const MAX_STOCK = 2_147_483_647;

export const SELLING_FIELDS = ['price', 'listPrice', 'stock', 'onSale', 'awaitsPrice'] as const;

/** A field that is undefined stays as it is. */
export function nextSellingState(
  before: SellingState,
  {
    price,
    listPrice,
    stock,
    isSale,
  }: { price?: Cents; listPrice?: Cents | null; stock?: number | null; isSale?: boolean },
): SellingState {
  return {
    price: price ?? before.price,
    listPrice: listPrice === undefined ? before.listPrice : listPrice,
    stock: stock === undefined ? before.stock : stock,
    ...nextShelfStatus(before, { price, onSale: isSale }),
  };
}
