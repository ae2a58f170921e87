import type {
  Allotment,
  AllotmentAdoption,
  AllotmentOutcome,
  AllotmentRequest,
  AllotmentSettlement,
  AllotmentSoldCount,
  SkuId,
  SkuOffer,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { ChangeSet } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { mustExist } from '../../database/row';
import { HistoryRepository } from '../history/history.repository';
import { AllotmentsRepository, type AllottedSku, type SkuIncrements } from './allotments.repository';

/**
 * Moves units between a SKU's stock and its flash sales. Each request states a total and not a difference, so all are
 * idempotent.
 */
@Injectable()
export class AllotmentsService {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly allotments: AllotmentsRepository,
    private readonly history: HistoryRepository,
  ) {}

  listOpen(): Promise<Allotment[]> {
    return this.allotments.findOpen();
  }

  findOffers(skuIds: readonly SkuId[]): Promise<SkuOffer[]> {
    return this.allotments.findOffers(skuIds);
  }

  /** Increments the version even when it takes nothing, so that a settlement decided before this request is rejected. */
  reserve(request: AllotmentRequest): Promise<AllotmentOutcome> {
    const { saleId, skuId, units, setAside } = request;
    return this.catalogue.write('edit', async (sql, changes) => {
      const sku = await this.allotments.lockSku(sql, skuId);
      if (!sku) return { outcome: 'no-such-sku' };
      if (!sku.isSale) return { outcome: 'off-sale' };
      const held = (await this.allotments.find(sql, request)) ?? { units: setAside, taken: 0, sold: 0 };
      const added = Math.max(0, units - held.units);
      const inStock = Math.max(0, sku.stock ?? 0);
      if (sku.stock !== null && added > inStock) return { outcome: 'short', available: held.units + inStock };

      await this.allotments.open(sql, request);
      // Units count as taken even when the stock is not tracked, so that they are subtracted from the first warehouse
      // count that the SKU is given.
      await this.allotments.update(sql, {
        saleId,
        skuId,
        units: held.units + added,
        taken: held.taken + added,
        sold: held.sold,
        isOpen: true,
      });
      await this.incrementSku(sql, changes, saleId, sku, { stock: -added, saleCount: 0 });
      const [offer] = await this.allotments.findOffers([skuId], sql);
      return { outcome: 'reserved', sku: mustExist(offer) };
    });
  }

  /** Creates the allotment of a sale that an older release started without one. Returns false if the SKU is missing. */
  adopt(adoption: AllotmentAdoption): Promise<boolean> {
    return this.catalogue.write('edit', async (sql) => {
      const sku = await this.allotments.lockSku(sql, adoption.skuId);
      if (sku) await this.allotments.open(sql, adoption);
      return sku !== undefined;
    });
  }

  /** It needs no version, because the count only grows. Returns false when there is nothing new to count. */
  countSold(count: AllotmentSoldCount): Promise<boolean> {
    return this.catalogue.write('edit', async (sql, changes) => {
      const sku = await this.allotments.lockSku(sql, count.skuId);
      const held = await this.allotments.find(sql, count);
      if (!sku || !held || count.sold <= held.sold) return false;
      await this.allotments.updateSold(sql, count);
      await this.incrementSku(sql, changes, count.saleId, sku, {
        stock: 0,
        saleCount: count.sold - held.sold,
      });
      return true;
    });
  }

  /** Returns unsold units to the stock. The result is false when the allotment has changed since the caller read it. */
  settle({ saleId, skuId, version, units, sold, isFinal }: AllotmentSettlement): Promise<boolean> {
    return this.catalogue.write('edit', async (sql, changes) => {
      const sku = await this.allotments.lockSku(sql, skuId);
      const held = await this.allotments.find(sql, { saleId, skuId });
      if (!sku || held?.version !== version) return false;
      const freed = Math.max(0, held.units - units);
      // The units of an adopted sale were never taken from the stock, so they do not go back into it.
      const returned = Math.min(freed, held.taken);
      const newlySold = Math.max(0, sold - held.sold);

      await this.allotments.update(sql, {
        saleId,
        skuId,
        units: held.units - freed,
        taken: held.taken - returned,
        sold: held.sold + newlySold,
        isOpen: !isFinal,
      });
      await this.incrementSku(sql, changes, saleId, sku, { stock: returned, saleCount: newlySold });
      return true;
    });
  }

  private async incrementSku(
    sql: Sql,
    changes: ChangeSet,
    saleId: number,
    sku: AllottedSku,
    increments: SkuIncrements,
  ): Promise<void> {
    if (increments.stock === 0 && increments.saleCount === 0) return;
    const stock = await this.allotments.incrementSku(sql, sku, increments);
    const before = { price: sku.price, onSale: sku.isSale === 1, stock: sku.stock };
    await this.history.record(sql, [{ id: sku.id, before, after: { ...before, stock } }], `sale:${saleId}`);
    changes.addSku(sku);
  }
}
