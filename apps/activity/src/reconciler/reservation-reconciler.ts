import { WorkerRegistry } from '@huojia/platform/nest';
import { runInBackground, withTimeout } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { ReservationOutbox } from '../reservations/reservation-outbox';
import { ReservationStore } from '../reservations/reservation-store';
import type { SaleEntity } from '../sales/sale.entity';
import { SalesRepository } from '../sales/sales.repository';
import { isUpToDate } from './compare-state';
import { DriftDetector } from './drift-detector';
import { ReservationSyncService } from './reservation-sync.service';

const POLL_MS = 500;
/** Sales that start later than `LOOKAHEAD_MS` from now are polled less often. */
const LATER_SALES_POLL_MS = 3000;
const LOOKAHEAD_MS = 10 * 60_000;
/** For this long after a sale's end, its reservations may still become orders. */
const SETTLE_AFTER_MS = 10 * 60_000;

const lookaheadTime = (): Date => new Date(Date.now() + LOOKAHEAD_MS);

/** Polls the unsettled sales. It repairs their reservation state in Redis, and closes and settles those that have ended. */
@Injectable()
export class ReservationReconciler {
  constructor(
    private readonly sales: SalesRepository,
    private readonly reservations: ReservationStore,
    private readonly reservationOutbox: ReservationOutbox,
    private readonly reservationSync: ReservationSyncService,
    private readonly drift: DriftDetector,
    workers: WorkerRegistry,
  ) {
    workers.register('Reconciling reservations', POLL_MS, async () =>
      this.reconcileAll(await sales.listUnsettledBefore(lookaheadTime())),
    );
    // Without this, a sale that was postponed while Redis was down would open at its old time.
    workers.register('Reconciling the reservations of later sales', LATER_SALES_POLL_MS, async () =>
      this.reconcileAll(await sales.listUnsettledFrom(lookaheadTime())),
    );
  }

  /** Applies a change that has just been committed. After the caller's deadline, it continues in the background. */
  reconcileNow(saleId: number): Promise<void> {
    const work = async (): Promise<void> => {
      // A sync that is already in flight may have read the sale before the change, so it is not shared.
      await this.reservationSync.sync(saleId);
      const sale = await this.sales.findById(saleId);
      if (sale) await this.closeIfDrained(sale);
    };
    return withTimeout('redis', () => runInBackground(work));
  }

  /**
   * The first error is thrown only after all sales have been tried, so that one failing sale does not block the others.
   */
  private async reconcileAll(sales: readonly SaleEntity[]): Promise<void> {
    const errors: unknown[] = [];
    for (const sale of sales) await this.reconcile(sale).catch((error: unknown) => errors.push(error));
    if (errors.length > 0) throw errors[0];
  }

  private async reconcile(sale: SaleEntity): Promise<void> {
    if (Date.now() > sale.endTime.getTime() + SETTLE_AFTER_MS) return this.settle(sale.id);
    const state = await this.reservations.getState(sale.id);
    if (!isUpToDate(sale, state)) return this.reservationSync.syncSingleFlight(sale.id);
    if (state.unpublished > 0) this.reservationOutbox.markPending(sale.id);
    await this.closeIfDrained(sale);
    // The rebuild is skipped if the version has changed, which means a new order or a rebuild by another instance.
    if (await this.drift.hasDrifted(sale, state))
      await this.reservationSync.sync(sale.id, ({ version }) => version === sale.version);
  }

  /**
   * Closes an ended sale as soon as no order is queued, so that its unsold units need not wait until it is settled.
   * Each queued order leaves Redis with one unit fewer than MySQL, so equal counts prove that there is none.
   */
  private async closeIfDrained(sale: SaleEntity): Promise<void> {
    if (sale.isClosed || sale.endTime > new Date()) return;
    const state = await this.reservations.getState(sale.id);
    if (isUpToDate(sale, state) && state.remaining === sale.remaining)
      await this.sales.closeIfUnchanged(sale);
  }

  private async settle(saleId: number): Promise<void> {
    await this.reservations.delete(saleId);
    await this.sales.settle(saleId);
    this.drift.reset(saleId);
  }
}
