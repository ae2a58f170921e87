import type { Allotment, AllotmentAdoption, AllotmentSoldCount, SkuId, SkuOffer } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { PRICE_IN_FORCE } from '../prices/scheduled-prices.repository';
import { SHOWN_PICTURE } from '../shown-content';
import { AllotmentEntity } from './allotment.entity';

/** Its price is the regular one, which the history records. */
export interface AllottedSku extends Pick<SkuOffer, 'id' | 'price' | 'isSale'> {
  spuId: number;
  stock: number | null;
}

export interface SkuIncrements {
  stock: number;
  saleCount: number;
}

type AllotmentKey = Pick<Allotment, 'saleId' | 'skuId'>;

const MAX_INT = 2_147_483_647;
const ALLOTMENT_COLUMNS = { saleId: true, skuId: true, units: true, taken: true, sold: true, version: true };

/** Reads and writes allotments, and the columns of a SKU that they change. */
@Injectable()
export class AllotmentsRepository {
  constructor(private readonly database: Database) {}

  /** Each has the price in force, which is what a shopper would pay outside the flash sale. */
  findOffers(skuIds: readonly SkuId[], sql: Sql = this.database): Promise<SkuOffer[]> {
    return sql.rowsIn(
      `SELECT k.id, k.sku_name AS skuName, ${SHOWN_PICTURE} AS image, k.is_sale AS isSale,
         CAST(${PRICE_IN_FORCE} * 100 AS SIGNED) AS price
       FROM sku_info k WHERE k.id IN (?)`,
      skuIds,
    );
  }

  /** The SKU's row is also the lock for its allotments. */
  lockSku(sql: Sql, skuId: SkuId): Promise<AllottedSku | undefined> {
    return sql.first(
      `SELECT id, CAST(price * 100 AS SIGNED) AS price, is_sale AS isSale, spu_id AS spuId, stock
       FROM sku_info WHERE id = ? FOR UPDATE`,
      [skuId],
    );
  }

  /** Returns the new stock. A stock that is not tracked stays null. */
  async incrementSku(sql: Sql, sku: AllottedSku, increments: SkuIncrements): Promise<number | null> {
    const stock = sku.stock === null ? null : Math.min(sku.stock + increments.stock, MAX_INT);
    await sql.execute('UPDATE sku_info SET stock = ?, sale_count = LEAST(sale_count + ?, ?) WHERE id = ?', [
      stock,
      increments.saleCount,
      MAX_INT,
      sku.id,
    ]);
    return stock;
  }

  async findOpen(): Promise<Allotment[]> {
    return this.database
      .repository(AllotmentEntity)
      .find({ select: ALLOTMENT_COLUMNS, where: { heldSkuId: Not(IsNull()) } });
  }

  find(sql: Sql, { saleId, skuId }: AllotmentKey): Promise<Allotment | null> {
    return sql.repository(AllotmentEntity).findOneBy({ saleId, skuId });
  }

  /** Creates the allotment with these units, or reopens it with the units that it has. */
  async open(sql: Sql, { saleId, skuId, units }: AllotmentAdoption): Promise<void> {
    await sql.execute(
      `INSERT INTO sku_allotment (sale_id, sku_id, held_sku_id, units) VALUES (?)
       ON DUPLICATE KEY UPDATE held_sku_id = sku_id, version = version + 1`,
      [[saleId, skuId, skuId, units]],
    );
  }

  async updateSold(sql: Sql, { saleId, skuId, sold }: AllotmentSoldCount): Promise<void> {
    await sql.repository(AllotmentEntity).update({ saleId, skuId }, { sold });
  }

  /** Also increments the version. */
  async update(
    sql: Sql,
    { saleId, skuId, isOpen, ...counts }: Omit<Allotment, 'version'> & { isOpen: boolean },
  ): Promise<void> {
    await sql
      .repository(AllotmentEntity)
      .update(
        { saleId, skuId },
        { ...counts, heldSkuId: isOpen ? skuId : null, version: () => 'version + 1' },
      );
  }

  findOpenBySkus(sql: Sql, skuIds: readonly SkuId[]): Promise<AllotmentKey[]> {
    return sql.rowsIn(
      'SELECT held_sku_id AS skuId, sale_id AS saleId FROM sku_allotment WHERE held_sku_id IN (?) ORDER BY sale_id',
      skuIds,
    );
  }

  /** Returns the units that sales have taken from each SKU's stock and not sold yet. */
  async sumHeldUnits(sql: Sql, skuIds: readonly SkuId[]): Promise<Map<SkuId, number>> {
    const rows = await sql.rowsIn<{ skuId: SkuId; units: number }>(
      `SELECT held_sku_id AS skuId, CAST(SUM(LEAST(taken, units - sold)) AS SIGNED) AS units
       FROM sku_allotment WHERE held_sku_id IN (?) GROUP BY held_sku_id`,
      skuIds,
    );
    return new Map(rows.map(({ skuId, units }) => [skuId, units]));
  }
}
