import type { ChannelModel, ConfirmChannel, ConsumeMessage } from 'amqplib';
import { omit } from 'es-toolkit';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { withChannel } from './channels';

const BATCH = 1000;
const SILENCE_MS = 10_000;
const END_MARKER = 'huojia.end-of-move';

interface Move {
  from: string;
  to: string;
}

/** For a classic queue, whose count is exact. Other consumers are kept away meanwhile. */
export function moveFromClassicQueue(connection: ChannelModel, move: Move): Promise<void> {
  return withChannel(connection, async (channel) => {
    let { messageCount: left } = await channel.checkQueue(move.from);
    if (left > 0) await moveUntil(channel, move, { exclusive: true }, (batch) => (left -= batch.length) <= 0);
  });
}

/**
 * For a quorum queue that nobody else uses. RabbitMQ reports such a queue as empty when it takes over 250 ms to count
 * its messages, as it may after a restart. So the end is found by a marker that is sent to the back of the queue.
 */
export function moveFromQuorumQueue(connection: ChannelModel, move: Move): Promise<void> {
  return withChannel(connection, async (channel) => {
    const messageId = randomUUID();
    channel.sendToQueue(move.from, Buffer.alloc(0), { type: END_MARKER, messageId, persistent: true });
    await channel.waitForConfirms();
    await moveUntil(channel, move, { exclusive: false }, (batch) =>
      batch.some(({ properties }) => properties.messageId === messageId),
    );
  });
}

/**
 * Moves messages to the back of another queue, in order and with their routing keys. A message is acknowledged only
 * once its copy is confirmed, so an interruption loses nothing, and repeats at most one batch.
 */
async function moveUntil(
  channel: ConfirmChannel,
  { from, to }: Move,
  consuming: { exclusive: boolean },
  isLastBatch: (batch: readonly ConsumeMessage[]) => boolean,
): Promise<void> {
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
  await channel.consume(from, receive, consuming);

  let batch: ConsumeMessage[];
  do {
    if (received.length === 0) await once(arrivals, 'message', { signal: AbortSignal.timeout(SILENCE_MS) });
    batch = received.splice(0);
    const last = batch.at(-1);
    if (!last) throw new Error(`${from} was deleted, or the connection was closed`);
    for (const { fields, content, properties } of batch) {
      if (properties.type === END_MARKER) continue;
      channel.publish(exchange, fields.routingKey, content, {
        // RabbitMQ refuses a user id that is not the publisher's.
        ...omit(properties, ['userId']),
        mandatory: true,
      });
    }
    await channel.waitForConfirms();
    if (returned.length > 0) throw new Error(`${to} was deleted`);
    channel.ack(last, true);
  } while (!isLastBatch(batch));
  await channel.deleteExchange(exchange);
}
