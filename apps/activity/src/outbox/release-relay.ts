import type { Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { OutboxRelay, type SendOutcome } from '@huojia/platform/outbox';
import { Injectable } from '@nestjs/common';
import { toBuyer } from '../reservations/order-ids';
import { ReservationStore } from '../reservations/reservation-store';
import { SalesRepository } from '../sales/sales.repository';
import { Destination, type OutboxEntity } from './outbox.entity';
import { OutboxRepository } from './outbox.repository';
import type { ReleaseBatch } from './payloads';

const POLL_MS = 500;
const ROWS_PER_BATCH = 500;

/** Releases the reservations of cancelled and failed orders in Redis, so that their units can be bought again. */
@Injectable()
export class ReleaseRelay {
  private readonly relay: OutboxRelay<OutboxEntity, Sql>;

  constructor(
    private readonly reservations: ReservationStore,
    private readonly sales: SalesRepository,
    outbox: OutboxRepository,
    workers: WorkerRegistry,
  ) {
    this.relay = new OutboxRelay(workers, {
      name: 'Releasing reservations',
      outbox: outbox.forDestination(Destination.redis),
      send: (rows, sql) => this.releaseAll(rows, sql),
      batchSize: ROWS_PER_BATCH,
      pollMs: POLL_MS,
    });
  }

  wake(): void {
    this.relay.wake();
  }

  flush(): Promise<void> {
    return this.relay.flush();
  }

  private async releaseAll(rows: readonly OutboxEntity[], sql: Sql): Promise<SendOutcome<OutboxEntity>> {
    const isDone = await Promise.all(
      rows.map(({ payload }) => this.release(JSON.parse(payload) as ReleaseBatch, sql)),
    );
    return { unsent: rows.filter((_, index) => !isDone[index]) };
  }

  /** Returns false while the sale's state in Redis waits to be rebuilt. */
  private async release({ saleId, epoch, orders }: ReleaseBatch, sql: Sql): Promise<boolean> {
    if (await this.reservations.release(saleId, epoch, orders.map(toBuyer))) return true;
    // A settled sale never has state in Redis again, so there is nothing to release.
    const sale = await this.sales.findById(saleId, sql);
    return !sale || sale.isSettled;
  }
}
