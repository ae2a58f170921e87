import type { GmallRow } from '@huojia/contracts';
import { trackedFieldsOf } from '../../catalogue/history/tracked-fields';
import { nextShelfStatus } from '../../catalogue/skus/shelf-state';

/** gmall may have a SKU on sale at a price of zero. Here such a SKU is off sale, and waits for a price. */
export function withOurShelfState(row: GmallRow): GmallRow {
  const { price, onSale: isWanted } = trackedFieldsOf(row);
  const { onSale, awaitsPrice } = nextShelfStatus(
    { price, onSale: false, awaitsPrice: false },
    { onSale: isWanted },
  );
  return { ...row, is_sale: Number(onSale), awaits_price: Number(awaitsPrice) };
}

/** The reverse of `withOurShelfState`. */
export function withGmallShelfState({ awaits_price: awaitsPrice, ...row }: GmallRow): GmallRow {
  return awaitsPrice === 1 && Number(row['price']) === 0 ? { ...row, is_sale: 1 } : row;
}
