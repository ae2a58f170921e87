import { DependencyDown, inTime, log, onShutdown, requireVersion, watchDependency } from '@huojia/service';
import { Redis } from 'ioredis';

const REDIS = 'redis';

interface RedisOptions {
  /** How long one call may take, for users that can do without the answer. */
  callLimitMs?: number;
  /** A server that is silent for this long is dropped, so later calls fail at once instead of each waiting. */
  silenceMs?: number;
  /** It may be down while the service is well, so it is left out of the service's health. */
  isOneOfSeveral?: boolean;
  /** Sends the commands of one turn of the event loop together, which saves system calls in a rush. */
  batches?: boolean;
}

export type Script<Reply> = (keys: readonly string[], ...values: (string | number)[]) => Promise<Reply>;

/** Fails fast: ioredis would otherwise queue commands for ever while offline, and send some of them twice. */
export class RedisConnection {
  /** For libraries that speak to ioredis themselves. */
  readonly client: Redis;
  private readonly callLimitMs: number;
  private currentRunId?: string;
  private reportedDown = false;

  constructor(
    url: string,
    { callLimitMs = Infinity, silenceMs = 2000, isOneOfSeveral, batches }: RedisOptions = {},
  ) {
    this.callLimitMs = callLimitMs;
    this.client = new Redis(url, {
      protocol: 2,
      enableAutoPipelining: batches,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      socketTimeout: silenceMs,
      retryStrategy: () => 300,
    });
    this.client.on('ready', () => void this.identifyServer());
    this.client.on('close', () => (this.currentRunId = undefined));
    this.client.on('error', (error) => {
      if (!this.reportedDown) log.warn({ err: error }, 'Redis is not available');
      this.reportedDown = true;
    });
    if (!isOneOfSeveral) watchDependency(REDIS, () => this.call((client) => client.ping()));
    onShutdown(() => this.client.disconnect());
  }

  /** Differs after each restart or failover of the server. Throws while it is down. */
  get runId(): string {
    if (this.currentRunId === undefined) throw new DependencyDown(REDIS);
    return this.currentRunId;
  }

  call<T>(command: (client: Redis) => Promise<T>): Promise<T> {
    const attempt = (): Promise<T> =>
      command(this.client).catch((error: unknown) => {
        throw new DependencyDown(REDIS, error);
      });
    return inTime(REDIS, attempt, this.callLimitMs);
  }

  script<Reply>(name: string, lua: string): Script<Reply> {
    this.client.defineCommand(name, { lua });
    const run = Reflect.get(this.client, name) as (...values: unknown[]) => Promise<Reply>;
    return (keys, ...values) => this.call((client) => run.call(client, keys.length, ...keys, ...values));
  }

  private async identifyServer(): Promise<void> {
    try {
      const info = await this.client.info('server');
      const field = (name: string): string => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1] ?? '';
      requireVersion('Redis', field('redis_version'), '6.0.0');
      this.currentRunId = field('run_id');
      this.reportedDown = false;
      log.info('Connected to Redis');
    } catch (error) {
      log.warn({ err: error }, 'Redis did not say what it is');
      this.client.disconnect(true);
    }
  }
}
