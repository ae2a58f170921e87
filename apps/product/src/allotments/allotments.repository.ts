import type { Allotment, AllotmentAdoption, AllotmentSoldCount, SkuId, SkuOffer } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';

export interface StockedSku extends SkuOffer {
  spuId: number;
  stock: number | null;
}

const MAX_INT = 2_147_483_647;
const ALLOTMENT = 'sale_id AS saleId, sku_id AS skuId, units, taken, sold, version';
const OFFER =
  'id, sku_name AS skuName, sku_default_img AS image, CAST(price * 100 AS SIGNED) AS price, is_sale AS isSale';

export function readOffers(sql: Sql, skuIds: readonly SkuId[]): Promise<SkuOffer[]> {
  return sql.rowsIn(`SELECT ${OFFER} FROM sku_info WHERE id IN (?)`, skuIds);
}

/** The SKU's row is also the lock for its allotments. */
export function lockStockedSku(sql: Sql, skuId: SkuId): Promise<StockedSku | undefined> {
  return sql.first(`SELECT ${OFFER}, spu_id AS spuId, stock FROM sku_info WHERE id = ? FOR UPDATE`, [skuId]);
}

/** Gives the new stock. One that is not tracked stays so. */
export async function addToSku(
  sql: Sql,
  sku: StockedSku,
  added: { stock: number; saleCount: number },
): Promise<number | null> {
  const stock = sku.stock === null ? null : Math.min(sku.stock + added.stock, MAX_INT);
  await sql.execute('UPDATE sku_info SET stock = ?, sale_count = LEAST(sale_count + ?, ?) WHERE id = ?', [
    stock,
    added.saleCount,
    MAX_INT,
    sku.id,
  ]);
  return stock;
}

export function readOpenAllotments(sql: Sql): Promise<Allotment[]> {
  return sql.rows(`SELECT ${ALLOTMENT} FROM sku_allotment WHERE held_sku_id IS NOT NULL`);
}

export function readAllotment(sql: Sql, saleId: number, skuId: SkuId): Promise<Allotment | undefined> {
  return sql.first(`SELECT ${ALLOTMENT} FROM sku_allotment WHERE sale_id = ? AND sku_id = ?`, [
    saleId,
    skuId,
  ]);
}

/** Creates the allotment with these units, or opens it again with those that it has. */
export async function openAllotment(sql: Sql, { saleId, skuId, units }: AllotmentAdoption): Promise<void> {
  await sql.execute(
    `INSERT INTO sku_allotment (sale_id, sku_id, held_sku_id, units) VALUES (?)
     ON DUPLICATE KEY UPDATE held_sku_id = sku_id, version = version + 1`,
    [[saleId, skuId, skuId, units]],
  );
}

export async function updateSold(sql: Sql, { saleId, skuId, sold }: AllotmentSoldCount): Promise<void> {
  await sql.execute('UPDATE sku_allotment SET sold = ? WHERE sale_id = ? AND sku_id = ?', [
    sold,
    saleId,
    skuId,
  ]);
}

export async function updateAllotment(
  sql: Sql,
  { saleId, skuId, units, taken, sold }: Omit<Allotment, 'version'>,
  isOpen: boolean,
): Promise<void> {
  await sql.execute(
    `UPDATE sku_allotment SET units = ?, taken = ?, sold = ?, held_sku_id = ?, version = version + 1
     WHERE sale_id = ? AND sku_id = ?`,
    [units, taken, sold, isOpen ? skuId : null, saleId, skuId],
  );
}
