import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';

const MIN_STOCK = -2_147_483_647;

/**
 * Turns a stock system's counts into stocks. A count includes the units that flash sales hold, so storing it as it is
 * would offer them twice, and add them once more when the sale ends. The stock may become negative, so that it still
 * comes out right then. Lock the SKUs' rows first.
 */
export async function withoutHeldUnits<Count extends { skuId: SkuId; stock?: number | null }>(
  sql: Sql,
  counts: readonly Count[],
): Promise<Count[]> {
  const rows = await sql.rowsIn<{ skuId: SkuId; units: number }>(
    `SELECT held_sku_id AS skuId, CAST(SUM(LEAST(taken, units - sold)) AS SIGNED) AS units
     FROM sku_allotment WHERE held_sku_id IN (?) GROUP BY held_sku_id`,
    counts.filter(({ stock }) => typeof stock === 'number').map(({ skuId }) => skuId),
  );
  const held = new Map(rows.map(({ skuId, units }) => [skuId, units]));
  return counts.map((count) =>
    typeof count.stock === 'number'
      ? { ...count, stock: Math.max(MIN_STOCK, count.stock - (held.get(count.skuId) ?? 0)) }
      : count,
  );
}
