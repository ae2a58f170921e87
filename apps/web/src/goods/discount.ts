export interface Discount {
  listPrice: number;
  saving: number;
}

/** Returns undefined unless the list price is above the price. */
export function discountOf(price: number, listPrice?: number | null): Discount | undefined {
  return listPrice && listPrice > price
    ? { listPrice, saving: Math.round((listPrice - price) * 100) / 100 }
    : undefined;
}
