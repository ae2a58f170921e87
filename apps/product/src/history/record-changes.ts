import { fromCents, type Cents, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { currentActor } from '@huojia/platform/runtime';

export interface Offer {
  price: Cents;
  onSale: boolean;
  /** Null when stock is not tracked. */
  stock?: number | null;
}

/**
 * Records who changed a price, a stock or a shelf state, in the transaction that changes it.
 * @param actor for a change that is not the caller's own, such as `sale:12`
 */
export async function recordChanges(
  sql: Sql,
  skus: readonly { id: SkuId; before: Offer; after: Offer }[],
  actor: string = currentActor() ?? 'service',
): Promise<void> {
  await sql.insertRows(
    'sku_change',
    skus
      .filter(
        ({ before, after }) =>
          before.price !== after.price || before.onSale !== after.onSale || before.stock !== after.stock,
      )
      .map(({ id, before, after }) => ({
        sku_id: id,
        old_price: fromCents(before.price),
        new_price: fromCents(after.price),
        old_is_sale: before.onSale,
        new_is_sale: after.onSale,
        old_stock: before.stock ?? null,
        new_stock: after.stock ?? null,
        actor,
      })),
  );
}
