import type { ChannelModel, ConsumeMessage } from 'amqplib';
import { omit } from 'es-toolkit';
import { EventEmitter, once } from 'node:events';
import { withChannel } from './channels';

const BATCH = 1000;
const SILENCE_MS = 10_000;

/**
 * Moves what waits in one queue to the back of another, in order and with its routing keys. A message is acknowledged
 * only once its copy is confirmed, so an interruption loses nothing, and repeats at most one batch.
 * @param isExclusive keeps other consumers away meanwhile, which only a classic queue can do
 */
export function moveMessages(
  connection: ChannelModel,
  { from, to, isExclusive }: { from: string; to: string; isExclusive: boolean },
): Promise<number> {
  return withChannel(connection, async (channel) => {
    const { messageCount, consumerCount } = await channel.checkQueue(from);
    // What a consumer has in hand is not counted, and could come back.
    if (consumerCount > 0) throw new Error(`${from} has a consumer`);

    // The default exchange would replace each routing key with the queue's name.
    const exchange = `${to}.moving`;
    await channel.assertExchange(exchange, 'fanout', { durable: true });
    await channel.bindQueue(to, exchange, '');
    const returned: unknown[] = [];
    channel.on('return', (message) => returned.push(message));

    const received: ConsumeMessage[] = [];
    const arrivals = new EventEmitter();
    channel.on('close', () => arrivals.emit('message'));
    await channel.prefetch(BATCH);
    const receive = (message: ConsumeMessage | null): void => {
      if (message) received.push(message);
      arrivals.emit('message');
    };
    await channel.consume(from, receive, { exclusive: isExclusive });

    let moved = 0;
    while (moved < messageCount) {
      if (received.length === 0) await once(arrivals, 'message', { signal: AbortSignal.timeout(SILENCE_MS) });
      const batch = received.splice(0);
      const last = batch.at(-1);
      if (!last) throw new Error(`${from} was deleted, or the connection was closed`);
      for (const { fields, content, properties } of batch) {
        channel.publish(exchange, fields.routingKey, content, {
          // RabbitMQ refuses a user id that is not the publisher's.
          ...omit(properties, ['userId']),
          mandatory: true,
        });
      }
      await channel.waitForConfirms();
      if (returned.length > 0) throw new Error(`${to} was deleted`);
      channel.ack(last, true);
      moved += batch.length;
    }
    await channel.deleteExchange(exchange);
    return moved;
  });
}
