import { DependencyDown, log } from '@huojia/service';
import { connect, type ChannelModel } from 'amqplib';
import { CONNECTION_OPTIONS, RABBITMQ, withHeartbeat } from './broker-connection';
import { isAccepted, NOT_FOUND, PRECONDITION_FAILED, RESOURCE_LOCKED, withChannel } from './channels';
import { moveMessages } from './move-messages';
import { declareOrdersQueue, LOSSLESS_QUEUE, ORDERS_QUEUE } from './topology';

const HOLDING_QUEUE = `${ORDERS_QUEUE}.upgrade`;
const LOCK_QUEUE = `${ORDERS_QUEUE}.upgrade-lock`;
const LOCK_RETRY_MS = 3000;

/** As the first release declared it. A queue with any other arguments is the shop's own choice, and is left alone. */
const CLASSIC_QUEUE = {
  durable: true,
  arguments: { 'x-queue-type': 'classic', 'x-max-length': 1_000_000, 'x-queue-mode': 'lazy' },
};

/**
 * Replaces the first release's classic queue of order events with a quorum queue of the same name. A queue's type
 * cannot change, so its events move to a holding queue and back. All progress is in the broker, so any instance can
 * continue after another has died.
 */
export class OrderQueueUpgrade {
  /** Owns the exclusive queue that serves as the lock, which the broker frees when the connection ends. */
  private connection?: ChannelModel;
  private retryAt = 0;
  private isDone = false;

  constructor(private readonly url: string) {}

  /**
   * Ask before each round of publishing, and never during one. Until the upgrade is done only the lock's holder
   * publishes, so that no new event gets ahead of an old one, or arrives while there is no queue.
   */
  async mayPublish(): Promise<boolean> {
    if (this.isDone) return true;
    if (performance.now() < this.retryAt) return false;
    try {
      if (this.connection && (await hasConsumer(this.connection))) return true;
      const connection = this.connection ?? (await this.lock());
      if (!connection) return false;
      this.isDone = await upgrade(connection);
      if (this.isDone) await this.unlock();
      return true;
    } catch (error) {
      await this.unlock();
      throw new DependencyDown(RABBITMQ, error);
    }
  }

  /** Also interrupts an upgrade that is under way. */
  async unlock(): Promise<void> {
    const { connection } = this;
    this.connection = undefined;
    await connection?.close().catch(() => undefined);
  }

  private async lock(): Promise<ChannelModel | undefined> {
    const connection = await connect(withHeartbeat(this.url), CONNECTION_OPTIONS);
    // The next request on it fails, which is handled.
    connection.on('error', () => undefined);
    this.connection = connection;
    const isOurs = await isAccepted(connection, RESOURCE_LOCKED, (channel) =>
      channel.assertQueue(LOCK_QUEUE, {
        exclusive: true,
        durable: false,
        arguments: { 'x-queue-type': 'classic' },
      }),
    );
    if (isOurs) return connection;
    await this.unlock();
    this.retryAt = performance.now() + LOCK_RETRY_MS;
    return undefined;
  }
}

const exists = (connection: ChannelModel, queue: string): Promise<boolean> =>
  isAccepted(connection, NOT_FOUND, (channel) => channel.checkQueue(queue));

const hasConsumer = (connection: ChannelModel): Promise<boolean> =>
  withChannel(connection, async (channel) => (await channel.checkQueue(ORDERS_QUEUE)).consumerCount > 0);

/** False when it must wait for a consumer to leave: deleting a queue cancels its consumers, and many never notice. */
async function upgrade(connection: ChannelModel): Promise<boolean> {
  // AMQP cannot read a queue's arguments, but refuses to declare it with other ones.
  const isClassic =
    (await exists(connection, ORDERS_QUEUE)) &&
    (await isAccepted(connection, PRECONDITION_FAILED, (channel) =>
      channel.assertQueue(ORDERS_QUEUE, CLASSIC_QUEUE),
    ));
  const mustWait = isClassic && (await hasConsumer(connection));
  if (mustWait) {
    log.warn(`${ORDERS_QUEUE} stays a classic queue until its consumers have disconnected for a few seconds`);
  } else if (isClassic) {
    log.info(`Making ${ORDERS_QUEUE} a quorum queue. New order events wait in the outbox meanwhile`);
    await withChannel(connection, (channel) => channel.assertQueue(HOLDING_QUEUE, LOSSLESS_QUEUE));
    await moveMessages(connection, { from: ORDERS_QUEUE, to: HOLDING_QUEUE, isExclusive: true });
    await withChannel(connection, (channel) =>
      channel.deleteQueue(ORDERS_QUEUE, { ifEmpty: true, ifUnused: true }),
    );
  }

  await declareOrdersQueue(connection);
  if (await exists(connection, HOLDING_QUEUE)) {
    const events = await moveMessages(connection, {
      from: HOLDING_QUEUE,
      to: ORDERS_QUEUE,
      isExclusive: false,
    });
    await withChannel(connection, (channel) => channel.deleteQueue(HOLDING_QUEUE));
    log.info({ events }, `Moved the unread events back to ${ORDERS_QUEUE}`);
  }
  return !mustWait;
}
