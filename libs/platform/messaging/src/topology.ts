/** The exchanges and queues of all the services, and their declaration in RabbitMQ. */
import {
  CanalMessage,
  CatalogueChanged,
  FanOut,
  ReservationBatch,
  RevokedTokens,
  type Lane,
} from '@huojia/contracts';
import { log } from '@huojia/platform/runtime';
import type { ChannelModel, Options } from 'amqplib';
import type { z } from 'zod';
import { isAccepted, PRECONDITION_FAILED, withChannel } from './channels';

export const CATALOGUE_EXCHANGE = 'huojia.catalogue';
export const ACCOUNTS_EXCHANGE = 'huojia.accounts';
export const FEED_EXCHANGE = 'huojia.feed';
const SALES_EXCHANGE = 'huojia.sales';
/** Order events for the shop's other systems. A queue of the same name keeps each event until one of them reads it. */
export const ORDERS_EXCHANGE = 'huojia.orders';
export const ORDERS_QUEUE = ORDERS_EXCHANGE;
const CANAL_EXCHANGE = 'huojia.canal';

/** Only a message that crashes its consumer reaches this limit. It is set because RabbitMQ's default differs by version. */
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

/** Queues that an earlier release declared and that nothing reads. They are deleted, or they would grow without limit. */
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
    message: RevokedTokens,
    prefetch: 8,
  },
  // The prefetch is 1, because concurrent batches of one sale would only fail each other's version check.
  reservations: {
    name: 'huojia.activity.intents',
    exchange: SALES_EXCHANGE,
    routingKey: 'intents',
    message: ReservationBatch,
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

export const deadLetterQueueOf = ({ name }: Pick<Queue, 'name'>): string => `${name}.dead`;

/** The options of a queue that keeps every message until it is read. */
export const LOSSLESS_QUEUE: { durable: true; arguments: Record<string, unknown> } = {
  durable: true,
  // Without a limit of its own, RabbitMQ 4 drops a message after 20 deliveries. Earlier versions reject -1 for "none".
  arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': 2_000_000_000 },
};

/** Every publisher and consumer declares the whole topology, because a message that reaches no queue is confirmed and lost. */
export async function declareTopology(connection: ChannelModel): Promise<void> {
  await withChannel(connection, async (channel) => {
    for (const exchange of [CATALOGUE_EXCHANGE, ACCOUNTS_EXCHANGE, SALES_EXCHANGE, FEED_EXCHANGE])
      await channel.assertExchange(exchange, 'direct', { durable: true });
    await channel.assertExchange(CANAL_EXCHANGE, 'topic', { durable: true });
    for (const name of RETIRED_QUEUES) {
      await channel.deleteQueue(name);
      await channel.deleteQueue(deadLetterQueueOf({ name }));
    }
  });
  await declareOrdersQueue(connection);
  for (const queue of Object.values(QUEUES)) {
    await declareQueue(connection, deadLetterQueueOf(queue), {
      durable: true,
      arguments: { 'x-queue-type': 'quorum' },
    });
    await declareQueue(connection, queue.name, {
      durable: true,
      deadLetterExchange: '',
      deadLetterRoutingKey: deadLetterQueueOf(queue),
      arguments: {
        'x-queue-type': 'quorum',
        'x-delivery-limit': DELIVERY_LIMIT,
        'x-dead-letter-strategy': 'at-least-once',
        'x-overflow': 'reject-publish',
      },
    });
    await withChannel(connection, (channel) =>
      channel.bindQueue(queue.name, queue.exchange, queue.routingKey),
    );
  }
}

export async function declareOrdersQueue(connection: ChannelModel): Promise<void> {
  await declareQueue(connection, ORDERS_QUEUE, LOSSLESS_QUEUE);
  await withChannel(connection, async (channel) => {
    await channel.assertExchange(ORDERS_EXCHANGE, 'topic', { durable: true });
    await channel.bindQueue(ORDERS_QUEUE, ORDERS_EXCHANGE, '#');
  });
}

/** A queue that exists with other arguments is used as it is. Deleting it would lose its messages. */
async function declareQueue(
  connection: ChannelModel,
  name: string,
  options: Options.AssertQueue,
): Promise<void> {
  if (await isAccepted(connection, PRECONDITION_FAILED, (channel) => channel.assertQueue(name, options)))
    return;
  await withChannel(connection, (channel) => channel.checkQueue(name));
  log.warn(
    { queue: name, wanted: options.arguments as unknown },
    'A queue has other arguments, and is used as it is',
  );
}
