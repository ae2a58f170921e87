import type { ReservationBatch } from '@huojia/contracts';
import { LockBusyError, LockLostError, Locks } from '@huojia/platform/lock';
import { Publisher, SALES_EXCHANGE } from '@huojia/platform/messaging';
import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { epochOf, OrderIds } from '../orders/order-ids';
import { Gate } from './gate';

const BATCH = 1000;
/** Attempts gather for this long, so that a rush becomes few messages and few transactions. */
const ROUND_MS = 40;
const LEASE_MS = 2000;

/** Moves accepted attempts from a gate's stream to RabbitMQ, at least once. */
@Injectable()
export class IntentRelay implements OnApplicationBootstrap {
  private readonly waiting = new Set<number>();

  constructor(
    private readonly gate: Gate,
    private readonly locks: Locks,
    private readonly publisher: Publisher,
    private readonly orderIds: OrderIds,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Relaying order intents', ROUND_MS, async () => {
      const counts = await Promise.all([...this.waiting].map((saleId) => this.relay(saleId)));
      return counts.includes(BATCH);
    });
  }

  /** The keeper calls it too, for what a failure or a dead copy left behind. */
  wake(saleId: number): void {
    this.waiting.add(saleId);
  }

  /** The lock keeps every copy from sending the same batch, which would be harmless but wasteful. */
  private async relay(saleId: number): Promise<number> {
    this.waiting.delete(saleId);
    const count = await this.locks
      .token(`intents:${saleId}`, LEASE_MS)
      .withLock(() => this.sendBatch(saleId))
      .catch((error: unknown) => {
        if (!(error instanceof LockBusyError || error instanceof LockLostError)) throw error;
        this.wake(saleId);
        return 0;
      });
    if (count === BATCH) this.wake(saleId);
    return count;
  }

  private async sendBatch(saleId: number): Promise<number> {
    const entries = await this.gate.oldestIntents(saleId, BATCH);
    if (entries.length === 0) return 0;
    const message: ReservationBatch = {
      saleId,
      intents: entries.map(({ shopperId, ticket, acceptedAt }) => ({
        orderId: this.orderIds.of(saleId, ticket, shopperId),
        shopperId,
        epoch: epochOf(ticket),
        acceptedAt,
      })),
    };
    await this.publisher.publish(SALES_EXCHANGE, [
      { routingKey: 'intents', payload: JSON.stringify(message) },
    ]);
    await this.gate.dropIntents(
      saleId,
      entries.map(({ entryId }) => entryId),
    );
    return entries.length;
  }
}
