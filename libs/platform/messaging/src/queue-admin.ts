import type { QueueDepth } from '@huojia/contracts';
import { HealthService } from '@huojia/platform/nest';
import { callWithDeadline, DependencyUnavailableError } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { ConfirmChannel } from 'amqplib';
import { AMQP_URL, BrokerConnection, RABBITMQ } from './broker-connection';
import { deadLetterQueueOf, QUEUES, type Queue } from './topology';

const REPLAY_BATCH_SIZE = 200;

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
    return this.runOnChannel(async (channel) => {
      const count = async (name: string): Promise<number> => (await channel.checkQueue(name)).messageCount;
      const depths: QueueDepth[] = [];
      for (const queue of Object.values(QUEUES)) {
        depths.push({
          name: queue.name,
          waiting: await count(queue.name),
          dead: await count(deadLetterQueueOf(queue)),
        });
      }
      return depths;
    });
  }

  countWaiting({ name }: Pick<Queue, 'name'>): Promise<number> {
    return this.runOnChannel(async (channel) => (await channel.checkQueue(name)).messageCount);
  }

  /** Moves a batch of dead letters back to their queue, and returns how many it moved. */
  replay(queue: Queue): Promise<number> {
    return this.runOnChannel(async (channel) => {
      // The dead letters are counted first, because one that fails again returns to the dead-letter queue at once.
      const { messageCount } = await channel.checkQueue(deadLetterQueueOf(queue));
      const replayed = [];
      while (replayed.length < Math.min(messageCount, REPLAY_BATCH_SIZE)) {
        const message = await channel.get(deadLetterQueueOf(queue));
        if (!message) break;
        channel.sendToQueue(queue.name, message.content, { persistent: true });
        replayed.push(message);
      }
      await channel.waitForConfirms();
      for (const message of replayed) channel.ack(message);
      return replayed.length;
    });
  }

  /** Deletes all the dead letters of a queue, and returns how many there were. */
  discard(queue: Queue): Promise<number> {
    return this.runOnChannel(
      async (channel) => (await channel.purgeQueue(deadLetterQueueOf(queue))).messageCount,
    );
  }

  private runOnChannel<T>(work: (channel: ConfirmChannel) => Promise<T>): Promise<T> {
    return callWithDeadline(RABBITMQ, () =>
      work(this.broker.channel).catch((error: unknown) => {
        throw new DependencyUnavailableError(RABBITMQ, error);
      }),
    );
  }
}
