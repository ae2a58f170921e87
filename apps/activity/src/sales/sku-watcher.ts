import { fromCents, MAX_BATCH_SKUS, type SkuId, type SkuOffer } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { chunk, uniq } from 'es-toolkit';
import { GateKeeper } from '../gate/gate-keeper';
import { SaleReads } from './sale-reads';
import { readSales, type StoredSale } from './stored-sale';

const ROUND_MS = 500;
const CALL_MS = 1000;

/**
 * Copies each SKU's shelf state, price, name and picture to its sales until they close. It polls product and does not
 * consume events, so it sees plain SQL at once, and works while RabbitMQ is down.
 */
@Injectable()
export class SkuWatcher implements OnApplicationBootstrap {
  private isProductUp = true;

  constructor(
    private readonly database: Database,
    private readonly product: ProductClient,
    private readonly reads: SaleReads,
    private readonly keeper: GateKeeper,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Watching the SKUs of sales', ROUND_MS, async () => {
      await this.copyChanges();
      return false;
    });
  }

  /** Asks product now. While it is down, the last known state holds, so that orders do not wait for it. */
  async isWithdrawn(sale: StoredSale): Promise<boolean> {
    const offers = this.isProductUp ? await this.readOffers([sale.skuId]).catch(ignoreOutage) : undefined;
    return offers ? offers.get(sale.skuId)?.isSale !== 1 : sale.isWithdrawn === 1;
  }

  private async copyChanges(): Promise<void> {
    const sales = await readSales(this.database, 'WHERE is_settled = 0 AND is_closed = 0');
    const offers = await this.readOffers(uniq(sales.map(({ skuId }) => skuId)));
    const switched: number[] = [];
    for (const sale of sales) {
      const offer = offers.get(sale.skuId);
      const isWithdrawn = offer?.isSale === 1 ? 0 : 1;
      const { skuName, image, price } = offer ?? { ...sale, price: sale.usualPrice };
      const looksSame = skuName === sale.skuName && image === sale.image && price === sale.usualPrice;
      if (looksSame && isWithdrawn === sale.isWithdrawn) continue;
      // Not over an edit that has moved the sale to another SKU since it was read.
      await this.database.execute(
        'UPDATE sale SET sku_name = ?, image = ?, usual_price = ?, is_withdrawn = ? WHERE id = ? AND sku_id = ?',
        [skuName, image, fromCents(price), isWithdrawn, sale.id, sale.skuId],
      );
      await this.reads.forget();
      if (isWithdrawn !== sale.isWithdrawn) switched.push(sale.id);
    }
    // If this fails, the keeper finds the difference in its next round.
    for (const saleId of switched) await this.keeper.reopen(saleId);
  }

  private async readOffers(skuIds: readonly SkuId[]): Promise<Map<SkuId, SkuOffer>> {
    const offers = new Map<SkuId, SkuOffer>();
    try {
      for (const some of chunk(skuIds, MAX_BATCH_SKUS)) {
        for (const offer of await withDeadline(CALL_MS, () => this.product.offers(some)))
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
