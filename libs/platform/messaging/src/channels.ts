import type { ChannelModel, ConfirmChannel } from 'amqplib';

/** AMQP's reply codes. */
export const NOT_FOUND = 404;
export const RESOURCE_LOCKED = 405;
export const PRECONDITION_FAILED = 406;

/** RabbitMQ closes the channel of a request that it refuses, so work that may be refused gets a channel of its own. */
export async function withChannel<T>(
  connection: ChannelModel,
  work: (channel: ConfirmChannel) => Promise<T>,
): Promise<T> {
  const channel = await connection.createConfirmChannel();
  // The request that caused the error rejects with it too.
  channel.on('error', () => undefined);
  try {
    return await work(channel);
  } finally {
    await channel.close().catch(() => undefined);
  }
}

/** False when the broker refuses the request with this code. */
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
