import { callWithDeadline, DependencyUnavailableError, log, requireVersion } from '@huojia/platform/runtime';
import { connect, type ChannelModel, type ConfirmChannel, type RecoveringChannelModel } from 'amqplib';
import { declareTopology } from './topology';

/** The injection token of the broker's URL. */
export const AMQP_URL = Symbol('AMQP URL');
export const RABBITMQ = 'rabbitmq';
const HEARTBEAT_SECONDS = 15;
export const CONNECTION_OPTIONS = { timeout: 5000, noDelay: true };

/** Adds a heartbeat to a URL that sets none, so that a dead connection is noticed. */
export function withHeartbeat(url: string): string {
  const address = new URL(url);
  if (!address.searchParams.has('heartbeat'))
    address.searchParams.set('heartbeat', String(HEARTBEAT_SECONDS));
  return address.href;
}

/** A connection with one confirm channel. When either is lost, it reconnects and declares the topology again. */
export class BrokerConnection {
  private connection?: Promise<RecoveringChannelModel>;
  private currentChannel?: ConfirmChannel;
  private hasLoggedOutage = false;

  /** @param setUpChannel runs for each new channel, before the channel is used */
  constructor(
    private readonly url: string,
    private readonly setUpChannel?: (channel: ConfirmChannel) => unknown,
  ) {}

  /** Connects in the background. */
  open(): void {
    this.connection = connect(withHeartbeat(this.url), {
      ...CONNECTION_OPTIONS,
      recovery: {
        waitForConnect: false,
        maxDelay: 1000,
        setup: (model: ChannelModel) => this.openChannel(model),
      },
    }).then((connection) => {
      const logOutage = (error: Error): void => this.logOutage(error);
      return connection.on('error', logOutage).on('disconnect', logOutage).on('connect-failed', logOutage);
    });
  }

  /** Throws while the broker is down. */
  get channel(): ConfirmChannel {
    if (!this.currentChannel) throw new DependencyUnavailableError(RABBITMQ);
    return this.currentChannel;
  }

  ping(): Promise<unknown> {
    return callWithDeadline(RABBITMQ, async () => this.channel.checkExchange('amq.direct'));
  }

  /** Idempotent. It does not throw, so that the service's other connections are closed too. */
  async close(): Promise<void> {
    const { connection } = this;
    if (!connection) return;
    this.connection = undefined;
    this.hasLoggedOutage = true;
    // Closing the channel first sends its last acknowledgements. Either call fails if the connection is already lost.
    await this.currentChannel?.close().catch(() => undefined);
    await (await connection).close().catch(() => undefined);
  }

  private async openChannel(model: ChannelModel): Promise<void> {
    requireVersion('RabbitMQ', model.connection.serverProperties.version);
    const channel = await model.createConfirmChannel();
    channel.on('error', (error: Error) => this.logOutage(error));
    channel.on('close', () => {
      if (this.currentChannel === channel) this.currentChannel = undefined;
      // amqplib recovers connections but not channels, so the connection is closed to start a recovery.
      setImmediate(() => void model.close().catch(() => undefined));
    });
    await declareTopology(model);
    await this.setUpChannel?.(channel);
    this.currentChannel = channel;
    this.hasLoggedOutage = false;
    log.info('Connected to RabbitMQ');
  }

  private logOutage(error: Error): void {
    if (!this.hasLoggedOutage) log.warn({ err: error }, 'RabbitMQ is not available');
    this.hasLoggedOutage = true;
  }
}
