import type { Allotment } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import type { SaleEntity } from '../sales/sale.entity';
import { SalesRepository } from '../sales/sales.repository';
import { computeDueSettlement } from './due-settlement';

const POLL_MS = 1000;
const TIMEOUT_PER_SALE_MS = 1000;

/**
 * Makes the product service's allotments agree with the sales. A sale takes its units before it commits, and only this
 * class returns any, so a crash or a lost response can leave too many units allotted for a moment, but never too few.
 * It compares totals and keeps no state, so any number of instances may run it.
 */
@Injectable()
export class AllotmentReconciler {
  constructor(
    private readonly database: Database,
    private readonly sales: SalesRepository,
    private readonly product: ProductClient,
    workers: WorkerRegistry,
  ) {
    workers.register('Reconciling allotments', POLL_MS, () => this.reconcileAll());
  }

  /** Reconciles a sale that has just changed, without waiting for the next poll. */
  async reconcileNow(saleId: number): Promise<void> {
    for (const allotment of await this.product.allotments())
      if (allotment.saleId === saleId) await this.settle(allotment);
  }

  private async reconcileAll(): Promise<void> {
    // A sale commits after its allotment, so reading the sales first ensures that the second read has their allotments.
    const sales = await this.sales.listNotReconciled();
    const allotments = await this.product.allotments();
    const saleById = new Map(sales.map((sale) => [sale.id, sale]));
    const allotted = new Set(allotments.map(({ saleId, skuId }) => `${saleId} ${skuId}`));

    // Each sale has its own deadline, and errors are thrown last, so that a locked SKU does not block the other sales.
    const errors: unknown[] = [];
    const runIsolated = (work: () => Promise<void>): Promise<void> =>
      withDeadline(TIMEOUT_PER_SALE_MS, work).catch((error: unknown) => void errors.push(error));
    for (const allotment of allotments) {
      if (computeDueSettlement(allotment, saleById.get(allotment.saleId)))
        await runIsolated(() => this.settle(allotment));
    }
    for (const sale of sales) {
      if (!allotted.has(`${sale.id} ${sale.skuId}`)) await runIsolated(() => this.adopt(sale));
    }
    if (errors.length > 0) throw errors[0];
  }

  private async settle(allotment: Allotment): Promise<void> {
    // The lock waits for a creation or an edit that has taken units and not yet committed. A creation or an edit that
    // begins later raises the allotment's version, and the product service then rejects this settlement.
    const sale = await this.database.transaction((sql) => this.sales.lockById(allotment.saleId, sql));
    const settlement = computeDueSettlement(allotment, sale);
    if (!settlement || !(await this.product.settleAllotment(settlement))) return;
    if (settlement.isFinal && sale?.skuId === allotment.skuId) await this.sales.markReconciled(sale);
  }

  /**
   * Creates the allotment of a sale that was made before Huojia had allotments. This takes no stock, because the
   * merchant has already set the sale's units aside.
   */
  private async adopt(sale: SaleEntity): Promise<void> {
    const hasSku = await this.product.adoptAllotment({
      saleId: sale.id,
      skuId: sale.skuId,
      units: sale.stock,
    });
    if (!hasSku) await this.sales.markReconciled(sale);
  }
}
