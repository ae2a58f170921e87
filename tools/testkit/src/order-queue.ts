/** For tests that replace the queue of order events. Their events have the sale id 0, which no real sale has. */
import { eventually } from './eventually';
import { activitySql } from './sales';
import { withChannel } from './servers';

export const ORDERS_QUEUE = 'huojia.orders';
/** The queue's options in the first release. */
export const CLASSIC = { durable: true, maxLength: 1_000_000, arguments: { 'x-queue-mode': 'lazy' } };
export const QUORUM = {
  durable: true,
  arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': 2_000_000_000 },
};

export const TIMEOUT_MS = 30_000;

/** For a request that the broker may reject, which also emits an error event on the channel. */
export const withExpendableChannel = (work) =>
  withChannel((channel) => work(channel.on('error', () => undefined)));

export const waitUntilQuorumQueue = () =>
  eventually(
    () =>
      withExpendableChannel(async (channel) => {
        await channel.checkQueue(ORDERS_QUEUE);
        await channel.assertQueue(ORDERS_QUEUE, QUORUM);
      }),
    TIMEOUT_MS,
  );

/** Replaces the queue with one that has these options, and an unread event for each order id. */
export const replaceQueue = (options, orderIds = []) =>
  withChannel(async (channel) => {
    await channel.deleteQueue(ORDERS_QUEUE);
    await channel.assertQueue(ORDERS_QUEUE, options);
    await channel.assertExchange(ORDERS_QUEUE, 'topic', { durable: true });
    await channel.bindQueue(ORDERS_QUEUE, ORDERS_QUEUE, '#');
    for (const orderId of orderIds) {
      const content = Buffer.from(JSON.stringify({ saleId: 0, orderId }));
      channel.publish(ORDERS_QUEUE, 'order.placed', content, {
        persistent: true,
        contentType: 'application/json',
      });
    }
    await channel.waitForConfirms();
  });

/** Adds an event to activity's outbox, as a payment does. */
export const recordEvent = (orderId) =>
  activitySql("INSERT INTO outbox (destination, payload) VALUES ('broker', ?)", [
    JSON.stringify({ shared: { type: 'order.paid', saleId: 0 }, orders: [{ orderId }] }),
  ]);

/** It leaves out the events of other tests' sales, whose orders may expire at any time. */
export const consumeInto = (channel, events) =>
  channel.consume(
    ORDERS_QUEUE,
    (message) => {
      // A null message means that the broker has cancelled the consumer.
      const { saleId, orderId } = message ? JSON.parse(message.content) : { saleId: 0, orderId: 'cancelled' };
      if (saleId === 0) events.push({ orderId, ...message?.fields, ...message?.properties });
    },
    { noAck: true },
  );

export const consumeUntil = (lastOrderId) =>
  withChannel(async (channel) => {
    const events = [];
    await consumeInto(channel, events);
    await eventually(() => expect(events.at(-1)?.orderId).toBe(lastOrderId), TIMEOUT_MS);
    return events;
  });

export const orderIdsOf = (events) => events.map(({ orderId }) => orderId);
