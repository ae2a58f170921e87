import { DependencyDown, log, onShutdown, reach, requireVersion, watchDependency } from '@huojia/service';
import { Redis } from 'ioredis';

const REDIS = 'redis';
/** A server that is silent for this long is dropped, so later calls fail at once instead of each waiting. */
const SILENCE_MS = 2000;

export type Script<Reply> = (keys: readonly string[], ...values: (string | number)[]) => Promise<Reply>;

/** Fails fast: ioredis would otherwise queue commands for ever while offline, and send some of them twice. */
export class RedisConnection {
  private readonly client: Redis;
  private currentRunId?: string;
  private reportedDown = false;

  /** @param callLimitMs how long one call may take, for users that can do without the answer */
  constructor(
    url: string,
    private readonly callLimitMs = Infinity,
  ) {
    this.client = new Redis(url, {
      protocol: 2,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      socketTimeout: SILENCE_MS,
      retryStrategy: () => 300,
    });
    this.client.on('ready', () => void this.identifyServer());
    this.client.on('close', () => (this.currentRunId = undefined));
    this.client.on('error', (error) => {
      if (!this.reportedDown) log.warn({ err: error }, 'Redis is not available');
      this.reportedDown = true;
    });
    watchDependency(REDIS, () => this.call((client) => client.ping()));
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
    return reach(REDIS, attempt, this.callLimitMs);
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
