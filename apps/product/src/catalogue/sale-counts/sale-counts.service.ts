import type { OrderedSku, OrderedSkuKeys, OrderSales, SkuId } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';
import { uniq, uniqBy } from 'es-toolkit';
import { MAX_EDIT_IDS } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { SaleCountsRepository } from './sale-counts.repository';

@Injectable()
export class SaleCountsService {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly saleCounts: SaleCountsRepository,
  ) {}

  async findSkus({ ids, skuCodes }: OrderedSkuKeys): Promise<OrderedSku[]> {
    const byId = await this.saleCounts.findSkus('id', ids);
    const byCode = await this.saleCounts.findSkus('sku_code', skuCodes);
    return uniqBy([...byId, ...byCode], ({ id }) => id);
  }

  /** Idempotent: an order's id is stored in the transaction that counts it. A SKU that has been deleted is skipped. */
  async count(reported: readonly OrderSales[]): Promise<void> {
    const orders = uniqBy(reported, ({ orderId }) => orderId);
    if (orders.length === 0) return;
    const orderIds = orders.map(({ orderId }) => orderId);
    const skuIds = uniq(orders.flatMap(({ items }) => items.map(({ skuId }) => skuId)));

    await this.catalogue.write(skuIds.length > MAX_EDIT_IDS ? 'bulk' : 'edit', async (sql, changes) => {
      const existing = await this.saleCounts.lockSkus(sql, skuIds);
      const newIds = await this.saleCounts.addOrderIds(sql, orderIds);
      const newItems = orders.flatMap(({ orderId, items }) => (newIds.has(orderId) ? items : []));
      const unitsBySkuId = new Map<SkuId, number>();
      for (const { skuId, quantity } of newItems)
        if (existing.has(skuId)) unitsBySkuId.set(skuId, (unitsBySkuId.get(skuId) ?? 0) + quantity);
      await this.saleCounts.addSales(sql, unitsBySkuId);
      changes.addMany('sku', unitsBySkuId.keys());
    });
  }
}
