import { HealthService, type MessageTransport } from '@huojia/platform/nest';
import { log, REQUEST_ID_HEADER, runInBackground } from '@huojia/platform/runtime';
import { applyDecorators, Inject, Injectable, UseFilters } from '@nestjs/common';
import { EventPattern, Server, type MessageHandler } from '@nestjs/microservices';
import type { ConfirmChannel, ConsumeMessage } from 'amqplib';
import { setMaxListeners } from 'node:events';
import { Counter } from 'prom-client';
import { lastValueFrom, throwError } from 'rxjs';
import { AMQP_URL, BrokerConnection, RABBITMQ } from './broker-connection';
import { deliver } from './deliver';
import { QUEUES, type Queue } from './topology';

const messages = new Counter({
  name: 'huojia_messages_total',
  help: 'Messages consumed from RabbitMQ, by outcome',
  labelNames: ['queue', 'verdict'],
});

/** Makes a controller method the consumer of a queue. Its message is acknowledged when the method resolves. */
export function Consume(queue: Queue): MethodDecorator {
  // Nest's default filter would hide whether an error was an outage.
  return applyDecorators(
    EventPattern(queue.name),
    UseFilters({ catch: (error: unknown) => throwError(() => error) }),
  );
}

/**
 * Replaces Nest's RabbitMQ transport, which reads only one queue, leaves failed messages unacknowledged, and
 * does not reopen a channel.
 */
@Injectable()
export class QueueTransport extends Server implements MessageTransport {
  private readonly broker: BrokerConnection;
  /** Aborting it ends the retries of the messages that the current channel has delivered. */
  private abandon = new AbortController();
  private readonly inFlight = new Set<Promise<void>>();

  constructor(@Inject(AMQP_URL) url: string, health: HealthService) {
    super();
    this.broker = new BrokerConnection(url, (channel) => this.consumeOn(channel));
    health.addCheck(RABBITMQ, () => this.broker.ping());
  }

  listen(onListening: () => void): void {
    this.broker.open();
    onListening();
  }

  async close(): Promise<void> {
    this.abandon.abort();
    await Promise.all(this.inFlight);
    await this.broker.close();
  }

  on(): never {
    throw new Error('QueueTransport emits no events');
  }

  unwrap(): never {
    throw new Error('QueueTransport does not expose its connection');
  }

  private async consumeOn(channel: ConfirmChannel): Promise<void> {
    const abandon = new AbortController();
    this.abandon = abandon;
    setMaxListeners(0, abandon.signal);
    channel.on('close', () => abandon.abort());
    for (const queue of Object.values(QUEUES)) {
      const handler = this.getHandlerByPattern(queue.name);
      if (!handler) continue;
      await channel.prefetch(queue.prefetch);
      await channel.consume(queue.name, (message) => {
        // A null message means that the queue was deleted. A new channel declares it again.
        const work = message
          ? runInBackground(
              () => this.handleMessage(channel, queue, message, handler, abandon.signal),
              message.properties.headers?.[REQUEST_ID_HEADER],
            )
          : channel.close();
        const tracked: Promise<void> = work
          .catch((error: unknown) =>
            log.warn({ err: error }, 'A message could not be acknowledged, and will be redelivered'),
          )
          .finally(() => this.inFlight.delete(tracked));
        this.inFlight.add(tracked);
      });
    }
  }

  private async handleMessage(
    channel: ConfirmChannel,
    queue: Queue,
    message: ConsumeMessage,
    handler: MessageHandler,
    abandoned: AbortSignal,
  ): Promise<void> {
    const handle = async (event: unknown): Promise<void> => {
      await lastValueFrom(this.transformToObservable(handler(event)), { defaultValue: undefined });
    };
    const outcome = await deliver(message.content, queue.message, handle, abandoned);
    // The broker requeues the unacknowledged messages of a channel that closes.
    if (outcome === 'abandoned') return;
    if (outcome === 'postponed') {
      // The message is published again instead of being requeued, because a requeue counts toward the delivery limit.
      const headers = { [REQUEST_ID_HEADER]: message.properties.headers?.[REQUEST_ID_HEADER] as unknown };
      channel.sendToQueue(queue.name, message.content, { persistent: true, headers });
      await channel.waitForConfirms();
    }
    if (outcome === 'dead') channel.reject(message, false);
    else channel.ack(message);
    messages.inc({ queue: queue.name, verdict: outcome });
    // Messages that no request caused, such as item's heartbeats, would fill an idle shop's log.
    const isRoutine = outcome === 'handled' && !message.properties.headers?.[REQUEST_ID_HEADER];
    log[isRoutine ? 'debug' : 'info']({ queue: queue.name, verdict: outcome }, 'Processed a message');
  }
}
