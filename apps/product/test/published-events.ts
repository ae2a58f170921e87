import { CATALOGUE_EXCHANGE } from '@huojia/platform/messaging';
import { eventually } from '@huojia/testkit/eventually';
import { sql, withChannel } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';

/** Collects product's events in a queue of the test's own. Call it after `useProduct`, which declares the exchange. */
export function usePublishedEvents() {
  const queue = `test.${uniqueName()}`;
  beforeAll(() =>
    withChannel(async (channel) => {
      await channel.assertQueue(queue, { durable: true });
      for (const lane of ['edit', 'bulk']) await channel.bindQueue(queue, CATALOGUE_EXCHANGE, lane);
    }),
  );
  afterAll(() => withChannel((channel) => channel.deleteQueue(queue)));

  /** Waits until the outbox and the fan-out jobs are empty, and returns every event since the last call. */
  return async function takeEvents() {
    await eventually(async () =>
      expect(await sql('SELECT id FROM outbox UNION ALL SELECT id FROM sweep')).toEqual([]),
    );
    return withChannel(async (channel) => {
      const events = [];
      for (;;) {
        const message = await channel.get(queue, { noAck: true });
        if (!message) return events;
        events.push({ lane: message.fields.routingKey, ...JSON.parse(message.content.toString()) });
      }
    });
  };
}
