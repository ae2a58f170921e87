import { toCents, type GmallRow } from '@huojia/contracts';
import type { Offer } from '../history/record-changes';
import { shelfStateAfter } from '../skus/shelf-state';
import type { Columns } from '../storage/bulk-statements';

/** From the columns of `sku_info`. */
export const offerOf = (row: Columns): Offer => ({
  price: toCents(Number(row['price'])),
  onSale: row['is_sale'] === 1,
  stock: (row['stock'] ?? null) as number | null,
});

/** gmall may have a SKU on sale at a price of zero. Here it waits for a price. */
export function withOurShelfState(row: GmallRow): GmallRow {
  const { price, onSale: isWanted } = offerOf(row);
  const { onSale, awaitsPrice } = shelfStateAfter(
    { price, onSale: false, awaitsPrice: false },
    { onSale: isWanted },
  );
  return { ...row, is_sale: Number(onSale), awaits_price: Number(awaitsPrice) };
}

/** The reverse of `withOurShelfState`. */
export function withGmallShelfState({ awaits_price: awaitsPrice, ...row }: GmallRow): GmallRow {
  return awaitsPrice === 1 && Number(row['price']) === 0 ? { ...row, is_sale: 1 } : row;
}
