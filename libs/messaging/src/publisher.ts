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

  /** Resolves once the broker has stored every event in a queue. */
  async publish(events: readonly OutgoingEvent[]): Promise<void> {
    const { channel } = this.broker;
    const returnedBefore = this.returned;
    const send = async (): Promise<void> => {
      for (const { lane, payload, requestId } of events) {
        channel.publish(CATALOGUE_EXCHANGE, lane, Buffer.from(payload), {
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
