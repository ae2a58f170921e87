import { QueueAdmin, QUEUES } from '@huojia/platform/messaging';
import { Injectable } from '@nestjs/common';
import type { ReservationState } from '../reservations/reservation-store';
import type { SaleEntity } from '../sales/sale.entity';

/** A difference that lasts this long, while nothing is queued and nothing changes, is no longer lag. */
const MAX_LAG_MS = 10_000;

interface Difference {
  /** Changes whenever the sale's version in MySQL or its remaining units in Redis do. */
  fingerprint: string;
  since: number;
}

/** Detects that Redis and MySQL disagree permanently about a sale's remaining units, as when a reservation was lost. */
@Injectable()
export class DriftDetector {
  private readonly differenceBySaleId = new Map<number, Difference>();

  constructor(private readonly queues: QueueAdmin) {}

  /** Call it on every poll, since it measures how long a difference has lasted. */
  async hasDrifted(sale: SaleEntity, state: ReservationState): Promise<boolean> {
    if (state.remaining === sale.remaining || state.unpublished > 0) {
      this.reset(sale.id);
      return false;
    }
    const fingerprint = `${sale.version} ${state.remaining}`;
    const difference = this.differenceBySaleId.get(sale.id);
    if (difference?.fingerprint !== fingerprint) {
      this.differenceBySaleId.set(sale.id, { fingerprint, since: performance.now() });
      return false;
    }
    if (performance.now() - difference.since <= MAX_LAG_MS) return false;

    // A broker that is down or has a backlog may still hold the missing reservations, so the wait then starts again.
    const queued = await this.queues.countWaiting(QUEUES.reservations).catch(() => Infinity);
    if (queued > 0) this.reset(sale.id);
    return queued === 0;
  }

  reset(saleId: number): void {
    this.differenceBySaleId.delete(saleId);
  }
}
