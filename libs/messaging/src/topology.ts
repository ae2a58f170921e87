import { CanalMessage, CatalogueChanged, FanOut, OrderIntents, Revoked, type Lane } from '@huojia/model';
import type { Channel } from 'amqplib';
import type { z } from 'zod';

export const CATALOGUE_EXCHANGE = 'huojia.catalogue';
export const ACCOUNTS_EXCHANGE = 'huojia.accounts';
export const FEED_EXCHANGE = 'huojia.feed';
export const SALES_EXCHANGE = 'huojia.sales';
/** For the shop's other systems. A queue of the same name keeps the latest events until one of them reads it. */
export const ORDERS_EXCHANGE = 'huojia.orders';
const ORDER_EVENTS_KEPT = 1_000_000;
const CANAL_EXCHANGE = 'huojia.canal';

/** Only a message that kills its consumer gets this far. RabbitMQ's own default differs by version. */
const DELIVERY_LIMIT = 100;

export interface Queue {
  name: string;
  exchange: string;
  routingKey: string;
  message: z.ZodType;
  prefetch: number;
}

const catalogueQueue = (service: string, lane: Lane, prefetch: number): Queue => ({
  name: `huojia.${service}.${lane}`,
  exchange: CATALOGUE_EXCHANGE,
  routingKey: lane,
  message: CatalogueChanged,
  prefetch,
});

/** Queues that an earlier release declared and nothing reads. Left bound, they would grow without end. */
const RETIRED_QUEUES = ['huojia.product.revoked', 'huojia.list.revoked'];

export const QUEUES = {
  listEdits: catalogueQueue('list', 'edit', 200),
  listBulk: catalogueQueue('list', 'bulk', 2),
  itemEdits: catalogueQueue('item', 'edit', 200),
  itemBulk: catalogueQueue('item', 'bulk', 4),
  canal: {
    name: 'huojia.product.canal',
    exchange: CANAL_EXCHANGE,
    routingKey: '#',
    message: CanalMessage,
    prefetch: 8,
  },
  activityRevocations: {
    name: 'huojia.activity.revoked',
    exchange: ACCOUNTS_EXCHANGE,
    routingKey: 'revoked',
    message: Revoked,
    prefetch: 8,
  },
  // One at a time: batches of one sale would only fail each other's version check.
  orderIntents: {
    name: 'huojia.activity.intents',
    exchange: SALES_EXCHANGE,
    routingKey: 'intents',
    message: OrderIntents,
    prefetch: 1,
  },
  fanOut: {
    name: 'huojia.user.fan-out',
    exchange: FEED_EXCHANGE,
    routingKey: 'fan-out',
    message: FanOut,
    prefetch: 4,
  },
} satisfies Record<string, Queue>;

export const deadLettersOf = ({ name }: Pick<Queue, 'name'>): string => `${name}.dead`;

/** Every side declares all of it: a publish that reaches no queue is confirmed, and lost. */
export async function declareTopology(channel: Channel): Promise<void> {
  for (const exchange of [CATALOGUE_EXCHANGE, ACCOUNTS_EXCHANGE, SALES_EXCHANGE, FEED_EXCHANGE])
    await channel.assertExchange(exchange, 'direct', { durable: true });
  await channel.assertExchange(ORDERS_EXCHANGE, 'topic', { durable: true });
  await channel.assertQueue(ORDERS_EXCHANGE, {
    durable: true,
    maxLength: ORDER_EVENTS_KEPT,
    arguments: { 'x-queue-mode': 'lazy' },
  });
  await channel.bindQueue(ORDERS_EXCHANGE, ORDERS_EXCHANGE, '#');
  await channel.assertExchange(CANAL_EXCHANGE, 'topic', { durable: true });
  for (const name of RETIRED_QUEUES) {
    await channel.deleteQueue(name);
    await channel.deleteQueue(deadLettersOf({ name }));
  }
  for (const queue of Object.values(QUEUES)) {
    await channel.assertQueue(deadLettersOf(queue), {
      durable: true,
      arguments: { 'x-queue-type': 'quorum' },
    });
    await channel.assertQueue(queue.name, {
      durable: true,
      deadLetterExchange: '',
      deadLetterRoutingKey: deadLettersOf(queue),
      arguments: {
        'x-queue-type': 'quorum',
        'x-delivery-limit': DELIVERY_LIMIT,
        'x-dead-letter-strategy': 'at-least-once',
        'x-overflow': 'reject-publish',
      },
    });
    await channel.bindQueue(queue.name, queue.exchange, queue.routingKey);
  }
}
