import { metric } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { spawnInstance, withInstance } from '@huojia/testkit/extra-instance';
import { huojia, settings, up } from '@huojia/testkit/home';
import {
  CLASSIC,
  consumeUntil,
  orderIdsOf,
  ORDERS_QUEUE,
  recordEvent,
  replaceQueue,
  TIMEOUT_MS,
  waitUntilQuorumQueue,
} from '@huojia/testkit/order-queue';
import { waitUntilEventsPublished } from '@huojia/testkit/sales';
import { withChannel } from '@huojia/testkit/servers';
import { range, uniq } from 'es-toolkit';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

// The test starts the instances of activity that it needs.
beforeAll(async () => {
  await waitUntilEventsPublished();
  await huojia('down', 'activity');
});
afterAll(async () => {
  await withChannel((channel) => channel.deleteQueue(ORDERS_QUEUE));
  await up();
});

const waitUntil = (check) => eventually(check, TIMEOUT_MS);

/** Runs the work with the URL of a TCP proxy in front of the broker. The callbacks see the bytes in each direction. */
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

/** Starts activity, and kills it as soon as it has sent the broker each of these texts, in order. */
function killAfterSending(...texts) {
  let instance;
  const onRequest = (bytes) => {
    if (texts.length > 0 && bytes.includes(texts[0])) texts.shift();
    if (texts.length === 0) instance.signal('SIGKILL');
  };
  return withBrokerProxy({ onRequest }, async (AMQP_URL) => {
    instance = await spawnInstance('activity', { AMQP_URL });
    await waitUntil(() => expect(texts).toEqual([])).finally(instance.stop);
  });
}

/** Zeroes the counts in a `queue.declare-ok`, as a broker does when a quorum queue is slow to count its messages. */
function reportHoldingQueueEmpty(bytes) {
  const name = `${ORDERS_QUEUE}.upgrade`;
  const start = Buffer.concat([Buffer.from([0, 50, 0, 11, name.length]), Buffer.from(name)]);
  const offset = bytes.indexOf(start);
  if (offset >= 0) bytes.fill(0, offset + start.length, offset + start.length + 8);
}

it('keeps unread order events in order while their classic queue becomes a quorum queue, though activity is killed twice', async () => {
  const unread = range(4000).map((n) => `${n < 2000 ? 'early' : 'late'}-${n}`);
  await replaceQueue(CLASSIC, unread);
  await recordEvent('new');

  await killAfterSending('"late-');
  await killAfterSending(`${ORDERS_QUEUE}.moving`, '"late-');

  const finish = async ({ url }) => {
    await waitUntil(async () => expect(await metric(url, 'huojia_order_events_waiting', 'outbox')).toBe(0));
    await waitUntil(async () =>
      expect(await metric(url, 'huojia_order_events_waiting', 'queue')).toBeGreaterThan(unread.length),
    );
    return consumeUntil('new');
  };
  const events = await withBrokerProxy({ onResponse: reportHoldingQueueEmpty }, (AMQP_URL) =>
    withInstance('activity', { AMQP_URL }, finish),
  );
  await waitUntilQuorumQueue();
  expect(uniq(orderIdsOf(events))).toEqual([...unread, 'new']);
  expect(events[0]).toMatchObject({
    routingKey: 'order.placed',
    contentType: 'application/json',
    deliveryMode: 2,
  });
});
