import type { ReservationBatch } from '@huojia/contracts';
import { Publisher, QUEUES } from '@huojia/platform/messaging';
import { WorkerRegistry } from '@huojia/platform/nest';
import { OutboxRelay } from '@huojia/platform/outbox';
import { Injectable } from '@nestjs/common';
import { OrderIdSigner } from './order-ids';
import { epochOf } from './reservation';
import { ReservationOutbox, type StreamEntry } from './reservation-outbox';

const RESERVATIONS_PER_MESSAGE = 1000;
/** Nothing wakes the relay, so reservations collect for this long, and a burst becomes few messages and transactions. */
const POLL_MS = 40;

/** Publishes reservations from Redis to RabbitMQ, at least once. */
@Injectable()
export class ReservationRelay {
  constructor(
    private readonly publisher: Publisher,
    private readonly orderIds: OrderIdSigner,
    outbox: ReservationOutbox,
    workers: WorkerRegistry,
  ) {
    new OutboxRelay<StreamEntry, number>(workers, {
      name: 'Relaying reservations',
      outbox,
      send: (entries, saleId) => this.publish(saleId, entries),
      batchSize: RESERVATIONS_PER_MESSAGE,
      pollMs: POLL_MS,
    });
  }

  private publish(saleId: number, entries: readonly StreamEntry[]): Promise<void> {
    const message: ReservationBatch = {
      saleId,
      intents: entries.map(({ shopperId, reservationId, acceptedAt, address }) => ({
        orderId: this.orderIds.sign(saleId, reservationId, shopperId),
        shopperId,
        epoch: epochOf(reservationId),
        acceptedAt,
        address,
      })),
    };
    const { exchange, routingKey } = QUEUES.reservations;
    return this.publisher.publish(exchange, [{ routingKey, payload: JSON.stringify(message) }]);
  }
}
