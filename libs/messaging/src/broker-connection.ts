import { DependencyDown, log, reach, requireVersion, watchDependency } from '@huojia/service';
import { connect, type ChannelModel, type ConfirmChannel, type RecoveringChannelModel } from 'amqplib';
import { declareTopology } from './topology';

export const RABBITMQ = 'rabbitmq';
const HEARTBEAT_SECONDS = 15;
export const CONNECTION_OPTIONS = { timeout: 5000, noDelay: true };

export function withHeartbeat(url: string): string {
  const address = new URL(url);
  if (!address.searchParams.has('heartbeat'))
    address.searchParams.set('heartbeat', String(HEARTBEAT_SECONDS));
  return address.href;
}

/** One confirm channel, opened again with the whole topology whenever it or its connection is lost. */
export class BrokerConnection {
  private readonly connection: Promise<RecoveringChannelModel>;
  private current?: ConfirmChannel;
  private reportedDown = false;

  constructor(
    url: string,
    private readonly onChannel: (channel: ConfirmChannel) => Promise<void>,
  ) {
    this.connection = connect(withHeartbeat(url), {
      ...CONNECTION_OPTIONS,
      recovery: {
        waitForConnect: false,
        maxDelay: 1000,
        setup: (model: ChannelModel) => this.openChannel(model),
      },
    }).then((connection) => {
      const report = (error: Error): void => this.reportDown(error);
      return connection.on('error', report).on('disconnect', report).on('connect-failed', report);
    });
    watchDependency(RABBITMQ, () => reach(RABBITMQ, async () => this.channel.checkExchange('amq.direct')));
  }

  /** Throws while the broker is down. */
  get channel(): ConfirmChannel {
    if (!this.current) throw new DependencyDown(RABBITMQ);
    return this.current;
  }

  async close(): Promise<void> {
    this.reportedDown = true;
    // The channel first, which lets its last acknowledgements out.
    await this.current?.close();
    await (await this.connection).close();
  }

  private async openChannel(model: ChannelModel): Promise<void> {
    // For quorum queues that dead-letter at least once.
    requireVersion('RabbitMQ', model.connection.serverProperties.version, '3.10.0');
    const channel = await model.createConfirmChannel();
    channel.on('error', (error: Error) => this.reportDown(error));
    channel.on('close', () => {
      if (this.current === channel) this.current = undefined;
      // amqplib recovers connections, not channels.
      setImmediate(() => void model.close().catch(() => undefined));
    });
    await declareTopology(model);
    await this.onChannel(channel);
    this.current = channel;
    this.reportedDown = false;
    log.info('Connected to RabbitMQ');
  }

  private reportDown(error: Error): void {
    if (!this.reportedDown) log.warn({ err: error }, 'RabbitMQ is not available');
    this.reportedDown = true;
  }
}
