import type { ChannelModel, ConfirmChannel } from 'amqplib';

/** AMQP's reply codes. */
export const NOT_FOUND = 404;
export const RESOURCE_LOCKED = 405;
export const PRECONDITION_FAILED = 406;

/** RabbitMQ closes the channel of a request that it rejects, so work that may be rejected gets its own channel. */
export async function withChannel<T>(
  connection: ChannelModel,
  work: (channel: ConfirmChannel) => Promise<T>,
): Promise<T> {
  const channel = await connection.createConfirmChannel();
  // The error event can be ignored, because the request that caused it throws the same error.
  channel.on('error', () => undefined);
  try {
    return await work(channel);
  } finally {
    await channel.close().catch(() => undefined);
  }
}

/** Sends a request on its own channel. Returns false if the broker rejects it with this reply code. */
export function isAccepted(
  connection: ChannelModel,
  replyCode: number,
  request: (channel: ConfirmChannel) => Promise<unknown>,
): Promise<boolean> {
  return withChannel(connection, request).then(
    () => true,
    (error: unknown) => {
      if (error instanceof Error && 'code' in error && error.code === replyCode) return false;
      throw error;
    },
  );
}
