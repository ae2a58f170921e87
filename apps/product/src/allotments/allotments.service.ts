import type {
  AllotmentAdoption,
  AllotmentOutcome,
  AllotmentRequest,
  AllotmentSettlement,
  AllotmentSoldCount,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { recordChanges } from '../history/record-changes';
import { CatalogueWriter, type Changed } from '../outbox/catalogue-writer';
import * as rows from './allotments.repository';

/**
 * Moves units between a SKU's stock and its flash sales. Each request states a total and not a difference, so all are
 * idempotent.
 */
@Injectable()
export class AllotmentsService {
  constructor(private readonly catalogue: CatalogueWriter) {}

  /** Raises the version even when it takes nothing, so that a settlement decided before this request is refused. */
  reserve({ saleId, skuId, units, setAside }: AllotmentRequest): Promise<AllotmentOutcome> {
    return this.catalogue.write('edit', async (sql, changed) => {
      const sku = await rows.lockStockedSku(sql, skuId);
      if (!sku) return { outcome: 'no-such-sku' };
      if (!sku.isSale) return { outcome: 'off-sale' };
      const held = (await rows.readAllotment(sql, saleId, skuId)) ?? { units: setAside, taken: 0, sold: 0 };
      const added = Math.max(0, units - held.units);
      const inStock = Math.max(0, sku.stock ?? 0);
      if (sku.stock !== null && added > inStock) return { outcome: 'short', available: held.units + inStock };

      await rows.openAllotment(sql, { saleId, skuId, units });
      // They count as taken even from a stock that is not tracked, so that its first count leaves them out.
      await rows.updateAllotment(
        sql,
        { saleId, skuId, units: held.units + added, taken: held.taken + added, sold: held.sold },
        true,
      );
      await changeSku(sql, changed, saleId, sku, { stock: -added, saleCount: 0 });
      const { spuId, stock, ...offer } = sku;
      return { outcome: 'reserved', sku: offer };
    });
  }

  /** False when there is no such SKU. */
  adopt(adoption: AllotmentAdoption): Promise<boolean> {
    return this.catalogue.write('edit', async (sql) => {
      const sku = await rows.lockStockedSku(sql, adoption.skuId);
      if (sku) await rows.openAllotment(sql, adoption);
      return sku !== undefined;
    });
  }

  /** It needs no version, because the count only grows. False when there is nothing new to count. */
  countSold(sales: AllotmentSoldCount): Promise<boolean> {
    return this.catalogue.write('edit', async (sql, changed) => {
      const sku = await rows.lockStockedSku(sql, sales.skuId);
      const held = await rows.readAllotment(sql, sales.saleId, sales.skuId);
      if (!sku || !held || sales.sold <= held.sold) return false;
      await rows.updateSold(sql, sales);
      await changeSku(sql, changed, sales.saleId, sku, { stock: 0, saleCount: sales.sold - held.sold });
      return true;
    });
  }

  /** False when the allotment has changed since the caller read it. */
  settle({ saleId, skuId, version, units, sold, isFinal }: AllotmentSettlement): Promise<boolean> {
    return this.catalogue.write('edit', async (sql, changed) => {
      const sku = await rows.lockStockedSku(sql, skuId);
      const held = await rows.readAllotment(sql, saleId, skuId);
      if (!sku || held?.version !== version) return false;
      const freed = Math.max(0, held.units - units);
      // Units that the merchant set aside before the upgrade do not go into the stock.
      const returned = Math.min(freed, held.taken);
      const newlySold = Math.max(0, sold - held.sold);

      await rows.updateAllotment(
        sql,
        {
          saleId,
          skuId,
          units: held.units - freed,
          taken: held.taken - returned,
          sold: held.sold + newlySold,
        },
        !isFinal,
      );
      await changeSku(sql, changed, saleId, sku, { stock: returned, saleCount: newlySold });
      return true;
    });
  }
}

async function changeSku(
  sql: Sql,
  changed: Changed,
  saleId: number,
  sku: rows.StockedSku,
  added: { stock: number; saleCount: number },
): Promise<void> {
  if (added.stock === 0 && added.saleCount === 0) return;
  const stock = await rows.addToSku(sql, sku, added);
  const before = { price: sku.price, onSale: sku.isSale === 1, stock: sku.stock };
  await recordChanges(sql, [{ id: sku.id, before, after: { ...before, stock } }], `sale:${saleId}`);
  changed.skuIds.add(sku.id);
  changed.spuIds.add(sku.spuId);
}
