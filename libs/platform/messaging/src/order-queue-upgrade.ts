import { DependencyUnavailableError, log } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { connect, type ChannelModel, type Options, type Replies } from 'amqplib';
import { AMQP_URL, CONNECTION_OPTIONS, RABBITMQ, withHeartbeat } from './broker-connection';
import { isAccepted, NOT_FOUND, PRECONDITION_FAILED, RESOURCE_LOCKED, withChannel } from './channels';
import { moveFromClassicQueue, moveFromQuorumQueue } from './move-messages';
import { declareOrdersQueue, LOSSLESS_QUEUE, ORDERS_QUEUE } from './topology';

const HOLDING_QUEUE = `${ORDERS_QUEUE}.upgrade`;
const LOCK_QUEUE = `${ORDERS_QUEUE}.upgrade-lock`;
const LOCK_RETRY_MS = 3000;
const CLASSIC_MAX_LENGTH = 1_000_000;
/** The room that must be left in the classic queue. It exceeds the events that the relay publishes in one batch. */
const HEADROOM = 20_000;

/** The first release's declaration. A queue with any other arguments is the shop's own choice, and is not replaced. */
const CLASSIC_QUEUE = {
  durable: true,
  arguments: { 'x-queue-type': 'classic', 'x-max-length': CLASSIC_MAX_LENGTH, 'x-queue-mode': 'lazy' },
};

/** With one active consumer, an instance receives nothing until the unacknowledged events of a dead one are requeued. */
const HOLDING_OPTIONS: Options.AssertQueue = {
  durable: true,
  arguments: { ...LOSSLESS_QUEUE.arguments, 'x-single-active-consumer': true },
};

/**
 * Replaces the first release's classic queue of order events with a quorum queue of the same name. A queue's type
 * cannot change, so its events move to a holding queue and back. All progress is in the broker, so any instance can
 * continue after another has died.
 */
@Injectable()
export class OrderQueueUpgrade implements OnModuleDestroy {
  /** Owns the exclusive queue that serves as the lock, which the broker frees when the connection ends. */
  private connection?: ChannelModel;
  private retryAt = 0;
  private isDone = false;

  constructor(@Inject(AMQP_URL) private readonly url: string) {}

  /** Interrupts an upgrade that is in progress, so that shutdown need not wait for it. */
  onModuleDestroy(): Promise<void> {
    return this.unlock();
  }

  /**
   * Runs the upgrade if it is due, and returns whether this instance may publish. Call it before each batch, and never
   * during one. Until the upgrade is done only the lock's holder publishes, so that no new event gets ahead of an old
   * one, or arrives while there is no queue.
   */
  async canPublish(): Promise<boolean> {
    if (this.isDone) return true;
    if (performance.now() < this.retryAt) return false;
    try {
      const classic = this.connection && (await checkOrdersQueue(this.connection));
      // A full classic queue would drop its oldest events, so new ones wait in the outbox.
      if (classic?.consumerCount) return classic.messageCount < CLASSIC_MAX_LENGTH - HEADROOM;
      const connection = this.connection ?? (await this.lock());
      if (!connection) return false;
      this.isDone = await upgrade(connection);
      if (this.isDone) await this.unlock();
      return this.isDone;
    } catch (error) {
      await this.unlock();
      throw new DependencyUnavailableError(RABBITMQ, error);
    }
  }

  private async unlock(): Promise<void> {
    const { connection } = this;
    this.connection = undefined;
    await connection?.close().catch(() => undefined);
  }

  private async lock(): Promise<ChannelModel | undefined> {
    const connection = await connect(withHeartbeat(this.url), CONNECTION_OPTIONS);
    // The error event can be ignored, because the next request on the connection fails too.
    connection.on('error', () => undefined);
    this.connection = connection;
    const isLockAcquired = await isAccepted(connection, RESOURCE_LOCKED, (channel) =>
      channel.assertQueue(LOCK_QUEUE, {
        exclusive: true,
        durable: false,
        arguments: { 'x-queue-type': 'classic' },
      }),
    );
    if (isLockAcquired) return connection;
    await this.unlock();
    this.retryAt = performance.now() + LOCK_RETRY_MS;
    return undefined;
  }
}

const queueExists = (connection: ChannelModel, queue: string): Promise<boolean> =>
  isAccepted(connection, NOT_FOUND, (channel) => channel.checkQueue(queue));

const checkOrdersQueue = (connection: ChannelModel): Promise<Replies.AssertQueue> =>
  withChannel(connection, (channel) => channel.checkQueue(ORDERS_QUEUE));

/**
 * Returns false while the classic queue has a consumer. Deleting a queue cancels its consumers, and many clients never
 * notice that.
 */
async function upgrade(connection: ChannelModel): Promise<boolean> {
  // AMQP cannot read a queue's arguments, but the broker rejects a declaration with different ones.
  const isClassic =
    (await queueExists(connection, ORDERS_QUEUE)) &&
    (await isAccepted(connection, PRECONDITION_FAILED, (channel) =>
      channel.assertQueue(ORDERS_QUEUE, CLASSIC_QUEUE),
    ));
  const mustWait = isClassic && (await checkOrdersQueue(connection)).consumerCount > 0;
  if (mustWait) {
    log.warn(`${ORDERS_QUEUE} stays a classic queue until its consumers have disconnected for a few seconds`);
  } else if (isClassic) {
    log.info(`Making ${ORDERS_QUEUE} a quorum queue. New order events wait in the outbox meanwhile`);
    await withChannel(connection, (channel) => channel.assertQueue(HOLDING_QUEUE, HOLDING_OPTIONS));
    await moveFromClassicQueue(connection, { from: ORDERS_QUEUE, to: HOLDING_QUEUE });
    await withChannel(connection, (channel) =>
      channel.deleteQueue(ORDERS_QUEUE, { ifEmpty: true, ifUnused: true }),
    );
  }

  await declareOrdersQueue(connection);
  if (await queueExists(connection, HOLDING_QUEUE)) {
    await moveFromQuorumQueue(connection, { from: HOLDING_QUEUE, to: ORDERS_QUEUE });
    await withChannel(connection, (channel) => channel.deleteQueue(HOLDING_QUEUE));
    log.info(`Moved the unread events back to ${ORDERS_QUEUE}`);
  }
  return !mustWait;
}
