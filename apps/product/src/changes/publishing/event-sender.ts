import type { CatalogueChanged, Lane } from '@huojia/contracts';
import { CATALOGUE_EXCHANGE, Publisher, QUEUES } from '@huojia/platform/messaging';
import { currentRequestId } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';

export const EVERYTHING_CHANGED: CatalogueChanged = { skuIds: [], siblingIds: [], everything: true };

/** Sends catalogue events straight to RabbitMQ. Its callers retry from a checkpoint, so they need no outbox row. */
@Injectable()
export class EventSender {
  constructor(private readonly publisher: Publisher) {}

  async send(lane: Lane, events: readonly CatalogueChanged[]): Promise<void> {
    if (events.length === 0) return;
    const requestId = currentRequestId() ?? null;
    await this.publisher.publish(
      CATALOGUE_EXCHANGE,
      events.map((event) => ({ routingKey: lane, payload: JSON.stringify(event), requestId })),
    );
  }

  /**
   * Sends to the item service's queue only, through the default exchange, because the same event would make the list
   * service start an audit.
   */
  invalidateAllItemPages(): Promise<void> {
    return this.publisher.publish('', [
      { routingKey: QUEUES.itemEdits.name, payload: JSON.stringify(EVERYTHING_CHANGED) },
    ]);
  }
}
