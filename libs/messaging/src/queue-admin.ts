import type { QueueDepth } from '@huojia/model';
import { DependencyDown, onShutdown, reach } from '@huojia/service';
import type { ConfirmChannel } from 'amqplib';
import { BrokerConnection, RABBITMQ } from './broker-connection';
import { deadLettersOf, QUEUES, type Queue } from './topology';

const REPLAY_BATCH = 200;

/** Looks at the queues, and tends their dead letters. */
export class QueueAdmin {
  private readonly broker: BrokerConnection;

  constructor(url: string) {
    this.broker = new BrokerConnection(url, () => Promise.resolve());
    onShutdown(() => this.broker.close());
  }

  /** Messages that a consumer has in hand are not counted. */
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

  waitingIn({ name }: Pick<Queue, 'name'>): Promise<number> {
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
    return reach(RABBITMQ, () =>
      work(this.broker.channel).catch((error: unknown) => {
        throw new DependencyDown(RABBITMQ, error);
      }),
    );
  }
}
