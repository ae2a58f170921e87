import type { Lane } from '@huojia/model';
import type { Channel } from 'amqplib';

export const CATALOGUE_EXCHANGE = 'huojia.catalogue';

/** Only a message that kills its consumer gets this far. RabbitMQ's own default differs by version. */
const DELIVERY_LIMIT = 100;

export interface Queue {
  name: string;
  lane: Lane;
  prefetch: number;
}

export const QUEUES = {
  listEdits: { name: 'huojia.list.edit', lane: 'edit', prefetch: 200 },
  listBulk: { name: 'huojia.list.bulk', lane: 'bulk', prefetch: 2 },
  itemEdits: { name: 'huojia.item.edit', lane: 'edit', prefetch: 200 },
  itemBulk: { name: 'huojia.item.bulk', lane: 'bulk', prefetch: 4 },
} as const satisfies Record<string, Queue>;

/** Every side declares all of it: a publish that reaches no queue is confirmed, and lost. */
export async function declareTopology(channel: Channel): Promise<void> {
  await channel.assertExchange(CATALOGUE_EXCHANGE, 'direct', { durable: true });
  for (const { name, lane } of Object.values(QUEUES)) {
    const deadLetters = `${name}.dead`;
    await channel.assertQueue(deadLetters, { durable: true, arguments: { 'x-queue-type': 'quorum' } });
    await channel.assertQueue(name, {
      durable: true,
      deadLetterExchange: '',
      deadLetterRoutingKey: deadLetters,
      arguments: {
        'x-queue-type': 'quorum',
        'x-delivery-limit': DELIVERY_LIMIT,
        'x-dead-letter-strategy': 'at-least-once',
        'x-overflow': 'reject-publish',
      },
    });
    await channel.bindQueue(name, CATALOGUE_EXCHANGE, lane);
  }
}
