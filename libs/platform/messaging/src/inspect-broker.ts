import { connect } from 'amqplib';
import { once } from 'node:events';
import { CONNECTION_OPTIONS } from './broker-connection';
import { isAccepted, NOT_FOUND, PRECONDITION_FAILED } from './channels';
import { deadLetterQueueOf, LOSSLESS_QUEUE, ORDERS_QUEUE, QUEUES } from './topology';

export interface BrokerReport {
  version: string;
  /** Why the broker refuses to take messages, such as "low on disk". */
  alarm?: string;
  deadLetters: number;
  /** It is undefined until a service has declared the queue. */
  orders?: { unread: number; consumers: number; isLossless: boolean };
}

/** Reads what AMQP shows of a broker's state. It creates no queue, and stores no message. */
export async function inspectBroker(url: string): Promise<BrokerReport> {
  const connection = await connect(url, CONNECTION_OPTIONS);
  // The request that meets an error throws it too.
  connection.on('error', () => undefined);
  const exists = (queue: string): Promise<boolean> =>
    isAccepted(connection, NOT_FOUND, (channel) => channel.checkQueue(queue));
  const report: BrokerReport = { version: connection.connection.serverProperties.version, deadLetters: 0 };
  try {
    const channel = await connection.createConfirmChannel();
    for (const queue of Object.values(QUEUES).map(deadLetterQueueOf))
      if (await exists(queue)) report.deadLetters += (await channel.checkQueue(queue)).messageCount;
    if (await exists(ORDERS_QUEUE)) {
      const { messageCount: unread, consumerCount: consumers } = await channel.checkQueue(ORDERS_QUEUE);
      const isLossless = await isAccepted(connection, PRECONDITION_FAILED, (own) =>
        own.assertQueue(ORDERS_QUEUE, LOSSLESS_QUEUE),
      );
      report.orders = { unread, consumers, isLossless };
    }
    // A broker reports an alarm only to a connection that publishes. This message is routed to no queue.
    channel.publish('', '', Buffer.from('probe'));
    report.alarm = await Promise.race([
      once(connection, 'blocked').then(([reason]) => String(reason)),
      channel.waitForConfirms().then(() => undefined),
    ]);
    return report;
  } finally {
    // A blocked connection gets no reply to its close, so this is not awaited.
    connection.close().catch(() => undefined);
  }
}
