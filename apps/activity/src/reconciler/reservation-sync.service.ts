import { LockBusyError, LockLostError, Locks } from '@huojia/platform/lock';
import { Database } from '@huojia/platform/mysql';
import { DependencyUnavailableError, log, runInBackground, withTimeout } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { Counter } from 'prom-client';
import { OrdersRepository } from '../orders/orders.repository';
import { toBuyer } from '../reservations/order-ids';
import { ReservationStore, type ReservationState } from '../reservations/reservation-store';
import type { SaleEntity } from '../sales/sale.entity';
import { SalesRepository } from '../sales/sales.repository';
import { needsRebuild } from './compare-state';

const LOCK_LEASE_MS = 2000;

const builds = new Counter({
  name: 'huojia_gate_builds_total',
  help: "Times that a sale's reservation state in Redis was built from MySQL",
});

/** Copies a sale from MySQL to its reservation state in Redis, by updating that state or by rebuilding it. */
@Injectable()
export class ReservationSyncService {
  private readonly inFlightBySaleId = new Map<number, Promise<void>>();

  constructor(
    private readonly database: Database,
    private readonly sales: SalesRepository,
    private readonly orders: OrdersRepository,
    private readonly reservations: ReservationStore,
    private readonly locks: Locks,
  ) {}

  /**
   * Like `sync`, but callers share a sync that is in flight, because many attempts find the state missing at once. A
   * caller waits only until its own deadline, and the sync then continues in the background.
   */
  syncSingleFlight(saleId: number): Promise<void> {
    const inFlight = this.inFlightBySaleId.get(saleId) ?? this.startSync(saleId);
    return withTimeout('redis', () => inFlight);
  }

  /**
   * Rebuilds the state if `shouldRebuild` says so, and otherwise updates it. The lock only saves work: of two concurrent
   * builds the later epoch wins, and MySQL rejects the reservations of the other.
   */
  async sync(
    saleId: number,
    shouldRebuild: (sale: SaleEntity, state: ReservationState) => boolean = needsRebuild,
  ): Promise<void> {
    const work = async (): Promise<void> => {
      const sale = await this.sales.findById(saleId);
      const state = await this.reservations.getState(saleId);
      if (!sale || sale.isSettled) return;
      if (shouldRebuild(sale, state)) await this.rebuild(saleId, state.epoch);
      else await this.reservations.update(sale);
    };
    try {
      await this.locks
        .reentrant(`gate:${saleId}`, LOCK_LEASE_MS)
        .withLock(work, { waitMs: 2 * LOCK_LEASE_MS });
    } catch (error) {
      const isLockError = error instanceof LockBusyError || error instanceof LockLostError;
      throw isLockError ? new DependencyUnavailableError('redis', error) : error;
    }
  }

  private startSync(saleId: number): Promise<void> {
    const inFlight = runInBackground(() => this.sync(saleId)).finally(() =>
      this.inFlightBySaleId.delete(saleId),
    );
    this.inFlightBySaleId.set(saleId, inFlight);
    // A caller whose deadline has already passed never awaits it, and its rejection must not crash the process.
    inFlight.catch(() => undefined);
    return inFlight;
  }

  /** Builds the state under a new epoch, from the remaining units and the live orders, never from the opening stock. */
  private async rebuild(saleId: number, redisEpoch: number): Promise<void> {
    const { sale, orders } = await this.database.transaction(async (sql) => {
      // The new epoch must exceed Redis's too, which is ahead after MySQL has been restored from a backup.
      await this.sales.raiseEpochAbove(saleId, redisEpoch, sql);
      return {
        sale: await this.sales.findById(saleId, sql),
        orders: await this.orders.listLive(saleId, sql),
      };
    });
    if (!sale) return;
    await this.reservations.build(sale, orders.map(toBuyer));
    builds.inc();
    log.info({ saleId, epoch: sale.epoch, remaining: sale.remaining }, "Built a sale's reservation state");
  }
}
