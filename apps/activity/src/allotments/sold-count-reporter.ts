import type { AllotmentSoldCount } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { SalesRepository } from '../sales/sales.repository';

const TIMEOUT_MS = 600;
/** A report is remembered only for as long as it usually takes to publish the payment's event. */
const REPORT_TTL_MS = 2000;

/** Reports the number of a sale's paid orders to the product service, which adds the new ones to the SKU's `saleCount`. */
@Injectable()
export class SoldCountReporter {
  private readonly recentReports = new LRUCache<string, Promise<void>>({ max: 1000, ttl: REPORT_TTL_MS });

  constructor(
    private readonly sales: SalesRepository,
    private readonly product: ProductClient,
  ) {}

  /**
   * Call it before a payment is revealed, by a response or by an event. Otherwise the shop's stock system could deduct
   * the unit and push its new stock while the product service still counts the unit as unpaid. The product service
   * would then subtract the unit a second time. If the product service is down, `AllotmentReconciler` reports the count
   * later.
   */
  async report(saleId: number): Promise<void> {
    await withDeadline(TIMEOUT_MS, async () => {
      const sale = await this.sales.findById(saleId);
      if (sale) await this.sendOnce({ saleId, skuId: sale.skuId, sold: sale.paid - sale.paidBeforeUpgrade });
    }).catch(ignoreOutage);
  }

  /**
   * Skips a count that was just sent. A payment's request and its event both report the same count, and each call to
   * the product service locks the SKU's row.
   */
  private sendOnce(count: AllotmentSoldCount): Promise<void> {
    const key = `${count.saleId} ${count.skuId} ${count.sold}`;
    let report = this.recentReports.get(key);
    if (!report) {
      report = this.product.countSold(count).catch((error: unknown) => {
        this.recentReports.delete(key);
        throw error;
      });
      this.recentReports.set(key, report);
    }
    return report;
  }
}
