import { fromCents, type Cents, type SkuId } from '@huojia/model';
import type { Sql } from '@huojia/mysql';
import { currentActor } from '@huojia/service';

export interface Offer {
  price: Cents;
  onSale: boolean;
}

/** Notes who changed a price or a shelf state, in the transaction that changes it. */
export async function recordChanges(
  sql: Sql,
  skus: readonly { id: SkuId; before: Offer; after: Offer }[],
): Promise<void> {
  await sql.insert(
    'sku_change',
    skus
      .filter(({ before, after }) => before.price !== after.price || before.onSale !== after.onSale)
      .map(({ id, before, after }) => ({
        sku_id: id,
        old_price: fromCents(before.price),
        new_price: fromCents(after.price),
        old_is_sale: before.onSale,
        new_is_sale: after.onSale,
        actor: currentActor() ?? 'service',
      })),
  );
}
