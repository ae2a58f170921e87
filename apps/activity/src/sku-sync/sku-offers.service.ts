import { MAX_BATCH_SKUS, type SkuId, type SkuOffer } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import type { SaleEntity } from '../sales/sale.entity';

const TIMEOUT_MS = 1000;

/** Reads the current names, prices and shelf states of SKUs from the product service. */
@Injectable()
export class SkuOffersService {
  /** Whether the last call succeeded. `SkuSyncWorker` goes on calling during an outage, and so notices its end. */
  private isProductUp = true;

  constructor(private readonly product: ProductClient) {}

  /** While the product service is down, this returns the sale's last known state, so that orders do not wait for it. */
  async isWithdrawn(sale: SaleEntity): Promise<boolean> {
    const offers = this.isProductUp ? await this.findByIds([sale.skuId]).catch(ignoreOutage) : undefined;
    return offers ? offers.get(sale.skuId)?.isSale !== 1 : sale.isWithdrawn;
  }

  /** A SKU that does not exist is left out. */
  async findByIds(skuIds: readonly SkuId[]): Promise<Map<SkuId, SkuOffer>> {
    const offers = new Map<SkuId, SkuOffer>();
    try {
      for (const batch of chunk(skuIds, MAX_BATCH_SKUS)) {
        for (const offer of await withDeadline(TIMEOUT_MS, () => this.product.offers(batch)))
          offers.set(offer.id, offer);
      }
    } catch (error) {
      this.isProductUp = false;
      throw error;
    }
    this.isProductUp = true;
    return offers;
  }
}
