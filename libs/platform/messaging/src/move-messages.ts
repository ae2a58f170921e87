/** Moves all the messages of one queue to another, for `OrderQueueUpgrade`. */
import type { ChannelModel, ConfirmChannel, ConsumeMessage } from 'amqplib';
import { omit } from 'es-toolkit';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { withChannel } from './channels';

const BATCH_SIZE = 1000;
const RECEIVE_TIMEOUT_MS = 10_000;
const END_MARKER = 'huojia.end-of-move';

interface Move {
  from: string;
  to: string;
}

/** Relies on a classic queue's exact message count. It consumes exclusively, so no other consumer takes a message. */
export function moveFromClassicQueue(connection: ChannelModel, move: Move): Promise<void> {
  return withChannel(connection, async (channel) => {
    const { messageCount } = await channel.checkQueue(move.from);
    if (messageCount === 0) return;
    let moved = 0;
    await moveUntil(channel, move, { exclusive: true }, (batch) => {
      moved += batch.length;
      return moved >= messageCount;
    });
  });
}

/**
 * Nothing else may use the queue. RabbitMQ reports a quorum queue as empty when counting its messages takes over 250 ms,
 * as it may after a restart. So the end is found by sending a marker to the back of the queue.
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
  consumeOptions: { exclusive: boolean },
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
  await channel.prefetch(BATCH_SIZE);
  const receive = (message: ConsumeMessage | null): void => {
    if (message) received.push(message);
    arrivals.emit('message');
  };
  await channel.consume(from, receive, consumeOptions);

  let batch: ConsumeMessage[];
  do {
    if (received.length === 0)
      await once(arrivals, 'message', { signal: AbortSignal.timeout(RECEIVE_TIMEOUT_MS) });
    batch = received.splice(0);
    const last = batch.at(-1);
    if (!last) throw new Error(`${from} was deleted, or the connection was closed`);
    for (const { fields, content, properties } of batch) {
      if (properties.type === END_MARKER) continue;
      channel.publish(exchange, fields.routingKey, content, {
        // RabbitMQ rejects a user id that is not the publisher's.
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
