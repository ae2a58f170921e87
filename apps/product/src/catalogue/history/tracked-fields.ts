import { toCents, type Cents } from '@huojia/contracts';
import type { Columns } from '../../database/row';

/** The fields of a SKU whose changes the history records. */
export interface TrackedFields {
  price: Cents;
  onSale: boolean;
  /** Null when stock is not tracked. */
  stock: number | null;
}

/** Reads them from the columns of a `sku_info` row. */
export const trackedFieldsOf = (row: Columns): TrackedFields => ({
  price: toCents(Number(row['price'])),
  onSale: row['is_sale'] === 1,
  stock: (row['stock'] ?? null) as number | null,
});
