import {
  ORDER_EVENT_TYPES,
  Rejection,
  type Delivery,
  type DeliveryQuery,
  type OrderEvent,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { hash, randomUUID } from 'node:crypto';
import { DeliveriesRepository } from './deliveries.repository';
import { DeliveryQueue, toDelivery, type WebhookEvent } from './delivery-queue';
import type { DeliveryEntity } from './delivery.entity';
import { LEASE_SECONDS } from './delivery.worker';
import { WebhooksRepository } from './webhooks.repository';
import { WebhooksService } from './webhooks.service';

const ROWS_PER_STATEMENT = 1000;

/** Reads a webhook's delivery log, and adds to its queue. */
@Injectable()
export class DeliveriesService {
  constructor(
    private readonly database: Database,
    private readonly webhooksService: WebhooksService,
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly queue: DeliveryQueue,
  ) {}

  async list(webhookId: number, query: DeliveryQuery): Promise<Delivery[] | Rejection> {
    return (
      (await this.webhooksService.checkExists(webhookId)) ??
      (await this.deliveries.findNewestFirst(webhookId, query)).map(toResponse)
    );
  }

  addOrderEvents(events: readonly OrderEvent[]): Promise<void> {
    return this.queue.add(this.database, 'edit', ORDER_EVENT_TYPES, () =>
      Promise.resolve(events.map(toWebhookEvent)),
    );
  }

  sendTest(webhookId: number): Promise<Rejection | null> {
    return this.enqueue(webhookId, async () => {
      const event = { id: `msg_${randomUUID()}`, timestamp: new Date().toISOString(), data: { webhookId } };
      await this.deliveries.add(this.database, [
        toDelivery(webhookId, 'edit', { ...event, type: 'webhook.test' }),
      ]);
      return null;
    });
  }

  replay(webhookId: number, deliveryId: number): Promise<Rejection | null> {
    return this.enqueue(webhookId, async () =>
      (await this.deliveries.requeue(webhookId, deliveryId))
        ? null
        : new Rejection(problem('webhook.deliveryNotFound', { id: deliveryId }, 'deliveryId')),
    );
  }

  /** Sends now what has failed, and what waits for a retry. Returns how many deliveries that is. */
  replayUndelivered(webhookId: number): Promise<{ replayed: number } | Rejection> {
    return this.enqueue(webhookId, async () => {
      // A delivery that is due within a lease may be in flight.
      const hastened = await inBatches((limit) => this.deliveries.hasten(webhookId, LEASE_SECONDS, limit));
      return {
        replayed: hastened + (await inBatches((limit) => this.deliveries.requeueFailed(webhookId, limit))),
      };
    });
  }

  /** Ends the webhook's pause afterwards, so that the admin sees the result at once. */
  private async enqueue<T>(webhookId: number, work: () => Promise<T>): Promise<T | Rejection> {
    const rejection = await this.webhooksService.checkExists(webhookId);
    if (rejection) return rejection;
    const result = await work();
    await this.webhooks.update(webhookId, { outages: 0 });
    return result;
  }
}

async function inBatches(change: (limit: number) => Promise<number>): Promise<number> {
  const count = await change(ROWS_PER_STATEMENT);
  return count < ROWS_PER_STATEMENT ? count : count + (await inBatches(change));
}

/** An order has each kind of event once, so the two identify the event. */
function toWebhookEvent({ type, time, ...data }: OrderEvent): WebhookEvent {
  return { id: `msg_${hash('sha256', `${type} ${data.orderId}`).slice(0, 32)}`, type, timestamp: time, data };
}

function toResponse(delivery: DeliveryEntity): Delivery {
  const { id, messageId, type, payload, state, attempts, status, error } = delivery;
  return {
    id,
    messageId,
    type,
    payload,
    state,
    attempts,
    status,
    error,
    attemptTime: delivery.attemptTime?.toISOString() ?? null,
    nextAttemptTime: state === 'pending' ? delivery.dueTime.toISOString() : null,
    createTime: delivery.createTime.toISOString(),
  };
}
