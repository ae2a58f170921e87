import { MAX_BATCH_SKUS, type OrderedSku, type SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { randomUUID } from 'node:crypto';
import { idsOf } from '../../database/row';
import { HAS_SAFE_ID } from '../../database/safe-ids';
import { PRICE_IN_FORCE } from '../prices/scheduled-prices.repository';

const MAX_INT = 2_147_483_647;

@Injectable()
export class SaleCountsRepository {
  constructor(private readonly database: Database) {}

  async findSkus(column: 'id' | 'sku_code', values: readonly (number | string)[]): Promise<OrderedSku[]> {
    const found: OrderedSku[][] = [];
    for (const batch of chunk(values, MAX_BATCH_SKUS)) {
      // The database ignores spaces at the end of a code, and a request's codes are trimmed.
      const skus = await this.database.rowsIn<OrderedSku>(
        `SELECT k.id, k.spu_id AS spuId, RTRIM(k.sku_code) AS skuCode, CAST(${PRICE_IN_FORCE} * 100 AS SIGNED) AS price
         FROM sku_info k WHERE k.${column} IN (?) AND ${HAS_SAFE_ID}`,
        batch,
      );
      found.push(skus);
    }
    return found.flat();
  }

  /** Locks in the order of the ids, and returns those that exist. */
  async lockSkus(sql: Sql, skuIds: readonly SkuId[]): Promise<Set<SkuId>> {
    const locked = new Set<SkuId>();
    const sorted = skuIds.toSorted((a, b) => a - b);
    for (const batch of chunk(sorted, MAX_BATCH_SKUS)) {
      const rows = await sql.rowsIn<{ id: SkuId }>(
        'SELECT id FROM sku_info WHERE id IN (?) FOR UPDATE',
        batch,
      );
      for (const id of idsOf(rows)) locked.add(id);
    }
    return locked;
  }

  /** Returns the ids that were not there yet. Of two transactions that add the same id, only one gets it back. */
  async addOrderIds(sql: Sql, orderIds: readonly string[]): Promise<Set<string>> {
    const batchId = randomUUID();
    await sql.execute(
      'INSERT INTO counted_order (order_id, batch_id) VALUES ? ON DUPLICATE KEY UPDATE batch_id = batch_id',
      [orderIds.toSorted().map((orderId) => [orderId, batchId])],
    );
    const added = await sql.rows<{ orderId: string }>(
      'SELECT order_id AS orderId FROM counted_order WHERE order_id IN (?) AND batch_id = ?',
      [orderIds, batchId],
    );
    return new Set(added.map(({ orderId }) => orderId));
  }

  async addSales(sql: Sql, unitsBySkuId: ReadonlyMap<SkuId, number>): Promise<void> {
    for (const batch of chunk([...unitsBySkuId], MAX_BATCH_SKUS)) {
      await sql.execute(
        `UPDATE sku_info SET sale_count = LEAST(sale_count + CASE id ${'WHEN ? THEN ? '.repeat(batch.length)}END, ?)
         WHERE id IN (?)`,
        [...batch.flat(), MAX_INT, batch.map(([skuId]) => skuId)],
      );
    }
  }
}
