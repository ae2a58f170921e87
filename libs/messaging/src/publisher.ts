import type { Lane } from '@huojia/model';
import { DependencyDown, onShutdown, reach, REQUEST_ID_HEADER } from '@huojia/service';
import { BrokerConnection, RABBITMQ } from './broker-connection';
import { CATALOGUE_EXCHANGE } from './topology';

const CONFIRM_MS = 10_000;

export interface OutgoingEvent {
  lane: Lane;
  /** A `CatalogueChanged`, as JSON. */
  payload: string;
  requestId: string | null;
}

export class Publisher {
  private readonly broker: BrokerConnection;
  private returned = 0;

  constructor(url: string) {
    this.broker = new BrokerConnection(url, (channel) => {
      channel.on('return', () => (this.returned += 1));
      return Promise.resolve();
    });
    onShutdown(() => this.broker.close());
  }

  publish(events: readonly OutgoingEvent[]): Promise<void> {
    return this.send(
      CATALOGUE_EXCHANGE,
      events.map((event) => ({ ...event, routingKey: event.lane })),
    );
  }

  /** Resolves once the broker has stored every message in a queue. */
  async send(
    exchange: string,
    messages: readonly { routingKey: string; payload: string; requestId?: string | null }[],
  ): Promise<void> {
    const { channel } = this.broker;
    const returnedBefore = this.returned;
    const send = async (): Promise<void> => {
      for (const { routingKey, payload, requestId = null } of messages) {
        channel.publish(exchange, routingKey, Buffer.from(payload), {
          persistent: true,
          mandatory: true,
          contentType: 'application/json',
          headers: { [REQUEST_ID_HEADER]: requestId },
        });
      }
      await channel.waitForConfirms();
    };
    await reach(RABBITMQ, send, CONFIRM_MS);
    if (this.returned > returnedBefore) {
      // Someone deleted the queues. A new channel declares them again.
      await channel.close();
      throw new DependencyDown(RABBITMQ, new Error('an event reached no queue'));
    }
  }
}
