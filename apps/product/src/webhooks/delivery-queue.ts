import type { Lane, WebhookEventType } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { DeliveriesRepository, type NewDelivery } from './deliveries.repository';
import { WebhooksRepository } from './webhooks.repository';

export interface WebhookEvent {
  /** It is the same each time that one event is added, so that the event is queued once. */
  id: string;
  type: WebhookEventType | 'webhook.test';
  timestamp: string;
  data: object;
}

export function toDelivery(
  webhookId: number,
  lane: Lane,
  { id, type, timestamp, data }: WebhookEvent,
): NewDelivery {
  return { webhookId, messageId: id, type, lane, payload: JSON.stringify({ type, timestamp, data }) };
}

/** Queues events for the webhooks that want them, in the caller's transaction. */
@Injectable()
export class DeliveryQueue {
  constructor(
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
  ) {}

  /** @param loadEvents is called only if some webhook wants one of the types */
  async add(
    sql: Sql,
    lane: Lane,
    types: readonly WebhookEventType[],
    loadEvents: () => Promise<WebhookEvent[]>,
  ): Promise<void> {
    const webhooks = (await this.webhooks.findAll(sql)).filter(({ events }) =>
      types.some((type) => events.includes(type)),
    );
    if (webhooks.length === 0) return;
    const events = await loadEvents();
    for (const { id, events: wanted } of webhooks) {
      const own = events.filter(({ type }) => wanted.some((each) => each === type));
      await this.deliveries.add(
        sql,
        own.map((event) => toDelivery(id, lane, event)),
      );
    }
  }
}
