import type { QueueDepth } from '@huojia/contracts';
import { HealthService } from '@huojia/platform/nest';
import { callWithDeadline, DependencyUnavailableError } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { ConfirmChannel } from 'amqplib';
import { AMQP_URL, BrokerConnection, RABBITMQ } from './broker-connection';
import { deadLettersOf, QUEUES, type Queue } from './topology';

const REPLAY_BATCH = 200;

/** Reads the queues' depths, and replays or discards their dead letters. */
@Injectable()
export class QueueAdmin implements OnModuleInit, OnApplicationShutdown {
  private readonly broker: BrokerConnection;

  constructor(@Inject(AMQP_URL) url: string, health: HealthService) {
    this.broker = new BrokerConnection(url);
    health.addCheck(RABBITMQ, () => this.broker.ping());
  }

  onModuleInit(): void {
    this.broker.open();
  }

  onApplicationShutdown(): Promise<void> {
    return this.broker.close();
  }

  /** Unacknowledged messages are not counted. */
  depths(): Promise<QueueDepth[]> {
    return this.onChannel(async (channel) => {
      const count = async (name: string): Promise<number> => (await channel.checkQueue(name)).messageCount;
      const depths: QueueDepth[] = [];
      for (const queue of Object.values(QUEUES)) {
        depths.push({
          name: queue.name,
          waiting: await count(queue.name),
          dead: await count(deadLettersOf(queue)),
        });
      }
      return depths;
    });
  }

  countWaiting({ name }: Pick<Queue, 'name'>): Promise<number> {
    return this.onChannel(async (channel) => (await channel.checkQueue(name)).messageCount);
  }

  /** Moves a batch back to its queue, and gives its size. */
  replay(queue: Queue): Promise<number> {
    return this.onChannel(async (channel) => {
      // Counted first, since a message that is still bad comes straight back.
      const { messageCount } = await channel.checkQueue(deadLettersOf(queue));
      const taken = [];
      while (taken.length < Math.min(messageCount, REPLAY_BATCH)) {
        const message = await channel.get(deadLettersOf(queue));
        if (!message) break;
        channel.sendToQueue(queue.name, message.content, { persistent: true });
        taken.push(message);
      }
      await channel.waitForConfirms();
      for (const message of taken) channel.ack(message);
      return taken.length;
    });
  }

  discard(queue: Queue): Promise<number> {
    return this.onChannel(async (channel) => (await channel.purgeQueue(deadLettersOf(queue))).messageCount);
  }

  private onChannel<T>(work: (channel: ConfirmChannel) => Promise<T>): Promise<T> {
    return callWithDeadline(RABBITMQ, () =>
      work(this.broker.channel).catch((error: unknown) => {
        throw new DependencyUnavailableError(RABBITMQ, error);
      }),
    );
  }
}
