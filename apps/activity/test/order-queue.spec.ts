import { eventually } from '@huojia/testkit/eventually';
import {
  CLASSIC,
  consumeInto,
  consumeUntil,
  orderIdsOf,
  ORDERS_QUEUE,
  QUORUM,
  recordEvent,
  replaceQueue,
  TIMEOUT_MS,
  waitUntilQuorumQueue,
  withExpendableChannel,
} from '@huojia/testkit/order-queue';
import { withChannel } from '@huojia/testkit/servers';
import { withActivity } from './boot-activity';

const RETIRED_QUEUE = 'huojia.list.revoked';

const checkQueue = (name) => withExpendableChannel((channel) => channel.checkQueue(name));

afterAll(() => withChannel((channel) => channel.deleteQueue(ORDERS_QUEUE)));

it('keeps serving a consumer of the classic queue, and replaces the queue once the consumer has left', async () => {
  await replaceQueue(CLASSIC);
  const events = [];

  await withChannel(async (channel) => {
    const { consumerTag } = await consumeInto(channel, events);
    await withActivity(async () => {
      await recordEvent('while connected');
      await eventually(() => expect(events).not.toEqual([]), TIMEOUT_MS);

      await channel.cancel(consumerTag);
      expect(orderIdsOf(events)).toEqual(['while connected']);
      await recordEvent('afterwards');
      await waitUntilQuorumQueue();
      expect(await consumeUntil('afterwards')).toHaveLength(1);
    });
  });
});

it('uses a queue that the shop has declared with its own options, and misses no event if it is deleted', async () => {
  const ownOptions = { durable: true, arguments: { 'x-queue-type': 'classic', 'x-message-ttl': 86_400_000 } };
  await replaceQueue(ownOptions, ['unread']);
  await withChannel((channel) => channel.assertQueue(RETIRED_QUEUE, QUORUM));

  await withActivity(async () => {
    await expect(checkQueue(RETIRED_QUEUE)).rejects.toThrow('NOT_FOUND');
    await recordEvent('next');
    expect(orderIdsOf(await consumeUntil('next'))).toEqual(['unread', 'next']);
    await withChannel(async (channel) => {
      await channel.assertQueue(ORDERS_QUEUE, ownOptions);
      // While another queue is bound, the broker does not return an event that misses the orders queue.
      const { queue } = await channel.assertQueue('', { exclusive: true });
      await channel.bindQueue(queue, ORDERS_QUEUE, '#');
      await channel.deleteQueue(ORDERS_QUEUE);
      await recordEvent('after the deletion');
      await eventually(() => checkQueue(ORDERS_QUEUE), TIMEOUT_MS);
      await consumeUntil('after the deletion');
    });
  });
});
