import { metric } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { spawnInstance, withInstance } from '@huojia/testkit/extra-instance';
import { huojia, settings, up } from '@huojia/testkit/home';
import { activitySql } from '@huojia/testkit/sales';
import { withChannel } from '@huojia/testkit/servers';
import { range, uniq } from 'es-toolkit';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const QUEUE = 'huojia.orders';
const RETIRED = 'huojia.list.revoked';
const CLASSIC = { durable: true, maxLength: 1_000_000, arguments: { 'x-queue-mode': 'lazy' } };
const QUORUM = { durable: true, arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': 2_000_000_000 } };

// Each test starts the instances of activity that it needs.
beforeAll(async () => {
  await eventually(async () =>
    expect(await activitySql("SELECT id FROM outbox WHERE destination = 'broker'")).toEqual([]),
  );
  await huojia('down', 'activity');
});
afterAll(async () => {
  await withChannel((channel) => channel.deleteQueue(QUEUE));
  await up();
});

const quietly = (work) => withChannel((channel) => work(channel.on('error', () => undefined)));
const holds = (check) => eventually(check, 30_000);
const isQuorum = () =>
  holds(() => quietly((channel) => channel.checkQueue(QUEUE).then(() => channel.assertQueue(QUEUE, QUORUM))));

/** Puts a queue with these options and unread events in place of the shop's. */
const replaceQueue = (options, orderIds = []) =>
  withChannel(async (channel) => {
    await channel.deleteQueue(QUEUE);
    await channel.assertQueue(QUEUE, options);
    await channel.bindQueue(QUEUE, QUEUE, '#');
    for (const orderId of orderIds) {
      const content = Buffer.from(JSON.stringify({ saleId: 0, orderId }));
      channel.publish(QUEUE, 'order.placed', content, { persistent: true, contentType: 'application/json' });
    }
    await channel.waitForConfirms();
  });

/** As a payment leaves it for publishing. */
const recordEvent = (orderId) =>
  activitySql("INSERT INTO outbox (destination, payload) VALUES ('broker', ?)", [
    JSON.stringify({ shared: { type: 'order.paid', saleId: 0 }, orders: [{ orderId }] }),
  ]);

/** Leaves out the events of other tests' sales, whose orders may expire at any time. */
const consumeInto = (channel, events) =>
  channel.consume(
    QUEUE,
    (message) => {
      const { saleId, orderId } = message ? JSON.parse(message.content) : { saleId: 0, orderId: 'cancelled' };
      if (saleId === 0) events.push({ orderId, ...message?.fields, ...message?.properties });
    },
    { noAck: true },
  );

const readUntil = (lastId) =>
  withChannel(async (channel) => {
    const events = [];
    await consumeInto(channel, events);
    await holds(() => expect(events.at(-1)?.orderId).toBe(lastId));
    return events;
  });

/** Runs the work with the URL of a proxy before the broker, which shows it the bytes in either direction. */
async function withBrokerProxy({ onRequest = () => undefined, onResponse = () => undefined }, work) {
  const broker = new URL(settings.AMQP_URL);
  const proxy = createServer((client) => {
    const server = connect(Number(broker.port), broker.hostname);
    client.on('data', onRequest).on('error', () => server.destroy());
    server.on('data', onResponse).on('error', () => client.destroy());
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work(Object.assign(new URL(broker), { host: `127.0.0.1:${proxy.address().port}` }).href);
  } finally {
    proxy.close();
  }
}

/** Starts activity, and kills it as soon as it has sent the broker each of these texts in turn. */
function killAfterSending(...texts) {
  let copy;
  const onRequest = (bytes) => {
    if (texts.length > 0 && bytes.includes(texts[0])) texts.shift();
    if (texts.length === 0) copy.signal('SIGKILL');
  };
  return withBrokerProxy({ onRequest }, async (AMQP_URL) => {
    copy = await spawnInstance('activity', { AMQP_URL });
    await holds(() => expect(texts).toEqual([])).finally(copy.stop);
  });
}

/** Zeroes the counts in a `queue.declare-ok`, as a broker does when a quorum queue is slow to give them. */
function reportHoldingQueueEmpty(bytes) {
  const name = `${QUEUE}.upgrade`;
  const start = Buffer.concat([Buffer.from([0, 50, 0, 11, name.length]), Buffer.from(name)]);
  const at = bytes.indexOf(start);
  if (at >= 0) bytes.fill(0, at + start.length, at + start.length + 8);
}

it('keeps unread order events in order as their queue becomes replicated, though activity is killed twice', async () => {
  const unread = range(4000).map((n) => `${n < 2000 ? 'early' : 'late'}-${n}`);
  await replaceQueue(CLASSIC, unread);
  await recordEvent('new');

  await killAfterSending('"late-');
  await killAfterSending(`${QUEUE}.moving`, '"late-');

  const finish = async ({ url }) => {
    await holds(async () => expect(await metric(url, 'huojia_order_events_waiting', 'outbox')).toBe(0));
    await holds(async () =>
      expect(await metric(url, 'huojia_order_events_waiting', 'queue')).toBeGreaterThan(unread.length),
    );
    return readUntil('new');
  };
  const events = await withBrokerProxy({ onResponse: reportHoldingQueueEmpty }, (AMQP_URL) =>
    withInstance('activity', { AMQP_URL }, finish),
  );
  await isQuorum();
  expect(uniq(events.map(({ orderId }) => orderId))).toEqual([...unread, 'new']);
  expect(events[0]).toMatchObject({
    routingKey: 'order.placed',
    contentType: 'application/json',
    deliveryMode: 2,
  });
});

it('keeps serving a consumer of the unreplicated queue, and replaces the queue once it has left', async () => {
  await replaceQueue(CLASSIC);
  const events = [];

  await withChannel(async (channel) => {
    const { consumerTag } = await consumeInto(channel, events);
    await withInstance('activity', {}, async () => {
      await recordEvent('while connected');
      await holds(() => expect(events.map(({ orderId }) => orderId)).toEqual(['while connected']));

      await channel.cancel(consumerTag);
      await recordEvent('afterwards');
      await isQuorum();
      expect(await readUntil('afterwards')).toHaveLength(1);
    });
  });
});

it('uses a queue that the shop has declared in its own way, and misses no event if it is deleted', async () => {
  const own = { durable: true, arguments: { 'x-queue-type': 'classic', 'x-message-ttl': 86_400_000 } };
  await replaceQueue(own, ['unread']);
  await withChannel((channel) => channel.assertQueue(RETIRED, QUORUM));

  await withInstance('activity', {}, async () => {
    await expect(quietly((channel) => channel.checkQueue(RETIRED))).rejects.toThrow('NOT_FOUND');
    await recordEvent('next');
    expect((await readUntil('next')).map(({ orderId }) => orderId)).toEqual(['unread', 'next']);
    await withChannel(async (channel) => {
      await channel.assertQueue(QUEUE, own);
      // With another queue bound, the broker does not return an event that misses ours.
      const { queue } = await channel.assertQueue('', { exclusive: true });
      await channel.bindQueue(queue, QUEUE, '#');
      await channel.deleteQueue(QUEUE);
      await recordEvent('after the deletion');
      await holds(() => quietly((other) => other.checkQueue(QUEUE)));
      await readUntil('after the deletion');
    });
  });
});
