import { HealthService } from '@huojia/platform/nest';
import { callWithDeadline, DependencyUnavailableError, REQUEST_ID_HEADER } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { AMQP_URL, BrokerConnection, RABBITMQ } from './broker-connection';

const CONFIRM_TIMEOUT_MS = 10_000;

export interface OutgoingMessage {
  routingKey: string;
  /** JSON. */
  payload: string;
  requestId?: string | null;
}

/** Publishes persistent messages, with publisher confirms. */
@Injectable()
export class Publisher implements OnModuleInit, OnApplicationShutdown {
  private readonly broker: BrokerConnection;
  private unroutedCount = 0;

  constructor(@Inject(AMQP_URL) url: string, health: HealthService) {
    this.broker = new BrokerConnection(url, (channel) =>
      channel.on('return', () => {
        this.unroutedCount += 1;
      }),
    );
    health.addCheck(RABBITMQ, () => this.broker.ping());
  }

  onModuleInit(): void {
    this.broker.open();
  }

  onApplicationShutdown(): Promise<void> {
    return this.broker.close();
  }

  /** Resolves once the broker has stored every message in a queue. */
  async publish(exchange: string, messages: readonly OutgoingMessage[]): Promise<void> {
    const { channel } = this.broker;
    const unroutedBefore = this.unroutedCount;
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
    await callWithDeadline(RABBITMQ, send, CONFIRM_TIMEOUT_MS);
    if (this.unroutedCount > unroutedBefore) {
      // Someone deleted the queues. A new channel declares them again.
      await channel.close();
      throw new DependencyUnavailableError(RABBITMQ, new Error('an event reached no queue'));
    }
  }
}
