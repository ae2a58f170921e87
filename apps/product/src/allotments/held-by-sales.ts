import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { groupBy } from 'es-toolkit';

/**
 * The SKUs among these that cannot be deleted, each with a reason that follows its name, such as
 * `is in flash sale 7. Stop the sale…`. Lock their rows first, or a sale may be created meanwhile.
 */
export async function heldBySales(sql: Sql, skuIds: readonly SkuId[]): Promise<Map<SkuId, string>> {
  const rows = await sql.rowsIn<{ skuId: SkuId; saleId: number }>(
    'SELECT held_sku_id AS skuId, sale_id AS saleId FROM sku_allotment WHERE held_sku_id IN (?) ORDER BY sale_id',
    skuIds,
  );
  return new Map(
    Object.entries(groupBy(rows, ({ skuId }) => skuId)).map(([skuId, sales]) => [
      Number(skuId),
      `is in flash sale ${sales.map(({ saleId }) => saleId).join(', ')}. ` +
        'It can be deleted once the sale has ended or been stopped, and no order of it awaits payment',
    ]),
  );
}
