import type { SkuOffer } from '@huojia/contracts';
import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { isEqual, pick, uniq } from 'es-toolkit';
import { ReservationSyncService } from '../reconciler/reservation-sync.service';
import { SaleCache } from '../sales/sale-cache';
import { SalesRepository, type SkuDetails } from '../sales/sales.repository';
import { SkuOffersService } from './sku-offers.service';

const POLL_MS = 500;

/**
 * Copies each SKU's shelf state, price, name and image to its sales until they close. It polls the product service
 * instead of consuming events, so it sees changes made by plain SQL at once, and works while RabbitMQ is down.
 */
@Injectable()
export class SkuSyncWorker {
  constructor(
    private readonly sales: SalesRepository,
    private readonly cache: SaleCache,
    private readonly offers: SkuOffersService,
    private readonly reservationSync: ReservationSyncService,
    workers: WorkerRegistry,
  ) {
    workers.register('Copying SKU changes to sales', POLL_MS, () => this.copyChanges());
  }

  private async copyChanges(): Promise<void> {
    const sales = await this.sales.listNotClosed();
    const offers = await this.offers.findByIds(uniq(sales.map(({ skuId }) => skuId)));
    const saleIdsWithNewShelfState: number[] = [];
    for (const sale of sales) {
      const stored: SkuDetails = pick(sale, ['skuName', 'image', 'usualPrice', 'isWithdrawn']);
      const offer = offers.get(sale.skuId);
      const current = offer ? toSkuDetails(offer) : { ...stored, isWithdrawn: true };
      if (isEqual(current, stored)) continue;
      await this.sales.updateSkuDetails(sale.id, sale.skuId, current);
      await this.cache.invalidate();
      if (current.isWithdrawn !== stored.isWithdrawn) saleIdsWithNewShelfState.push(sale.id);
    }
    // If this fails, the reconciler finds the difference in its next poll.
    for (const saleId of saleIdsWithNewShelfState) await this.reservationSync.syncSingleFlight(saleId);
  }
}

function toSkuDetails({ skuName, image, price, isSale }: SkuOffer): SkuDetails {
  return { skuName, image, usualPrice: price, isWithdrawn: isSale !== 1 };
}
