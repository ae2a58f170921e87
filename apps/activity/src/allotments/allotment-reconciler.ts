import type { Allotment } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { ignoreOutage, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { readSale, readSales, type StoredSale } from '../sales/stored-sale';
import { dueSettlement } from './due-settlement';

const ROUND_MS = 1000;
const TURN_MS = 1000;
const COUNT_MS = 600;

/**
 * Brings product's allotments in line with the sales. A sale reserves its units before it commits, and only this class
 * gives any back, so a crash or a lost response can leave too many units reserved for a moment, but never too few.
 * It compares totals and keeps no state, so any number of instances may run it.
 */
@Injectable()
export class AllotmentReconciler {
  private readonly repeater = this.workers.register('Reconciling allotments', ROUND_MS, async () => {
    await this.reconcileAll();
    return false;
  });

  constructor(
    private readonly database: Database,
    private readonly product: ProductClient,
    private readonly workers: WorkerRegistry,
  ) {}

  /** For a sale that has just changed. */
  async reconcile(saleId: number): Promise<void> {
    for (const allotment of await this.product.allotments())
      if (allotment.saleId === saleId) await this.settle(allotment);
  }

  /**
   * Call it before telling anyone of a payment. A stock system that deducted the unit first would push a count from
   * which product subtracts that unit again. With product down, a later round counts it.
   */
  async countPayments(saleId: number): Promise<void> {
    await withDeadline(COUNT_MS, async () => {
      const sale = await readSale(this.database, saleId);
      if (sale)
        await this.product.countSold({ saleId, skuId: sale.skuId, sold: sale.paid - sale.paidBeforeUpgrade });
    }).catch(ignoreOutage);
  }

  /** A SKU whose row is locked does not keep the others from their turn. */
  private async reconcileAll(): Promise<void> {
    // The sales are read first, so that each of them has reserved its units by the time the allotments are read.
    const sales = await readSales(this.database, 'WHERE is_reconciled = 0');
    const allotments = await this.product.allotments();
    const saleById = new Map(sales.map((sale) => [sale.id, sale]));
    const allotted = new Set(allotments.map(({ saleId, skuId }) => `${saleId} ${skuId}`));

    const failures: unknown[] = [];
    const takeTurn = (work: () => Promise<void>): Promise<void> =>
      withDeadline(TURN_MS, work).catch((error: unknown) => void failures.push(error));
    for (const allotment of allotments) {
      if (dueSettlement(allotment, saleById.get(allotment.saleId)))
        await takeTurn(() => this.settle(allotment));
    }
    for (const sale of sales) {
      if (!allotted.has(`${sale.id} ${sale.skuId}`)) await takeTurn(() => this.adopt(sale));
    }
    if (failures.length > 0) throw failures[0];
  }

  private async settle(allotment: Allotment): Promise<void> {
    // The lock waits for a creation or an edit that has reserved units and not yet committed. One that begins later
    // raises the allotment's version, and product then refuses this settlement.
    const sale = await this.database.transaction((sql) => readSale(sql, allotment.saleId, 'FOR UPDATE'));
    const settlement = dueSettlement(allotment, sale);
    if (!settlement || !(await this.product.settleAllotment(settlement))) return;
    if (settlement.isFinal && sale?.skuId === allotment.skuId) await this.markReconciled(sale);
  }

  /** For a sale from before there were allotments. Its merchant was told to set the units aside, so none are taken. */
  private async adopt(sale: StoredSale): Promise<void> {
    const hasSku = await this.product.adoptAllotment({
      saleId: sale.id,
      skuId: sale.skuId,
      units: sale.stock,
    });
    if (!hasSku) await this.markReconciled(sale);
  }

  private async markReconciled({ id, skuId }: StoredSale): Promise<void> {
    await this.database.execute('UPDATE sale SET is_reconciled = 1 WHERE id = ? AND sku_id = ?', [id, skuId]);
  }
}
