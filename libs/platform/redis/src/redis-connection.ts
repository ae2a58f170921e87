import { DependencyUnavailableError, log, redisClusterOf, withTimeout } from '@huojia/platform/runtime';
import type { OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { Cluster, Redis } from 'ioredis';
import { hash } from 'node:crypto';
import { readServerInfo, UnsupportedServerError } from './server-info';

export const REDIS = 'redis';
const RECONNECT_MS = 300;
/** A cluster has no event for a master that has restarted or been replaced. */
const MASTERS_CHECK_MS = 250;
/** Nor does a single server say that it has been demoted or reconfigured. It keeps its connections. */
const SERVER_CHECK_MS = 1000;

export type RedisClient = Redis | Cluster;

export interface RedisOptions {
  /** How long one call may take, for callers that can do without the reply. */
  commandTimeoutMs?: number;
  /** A server that is silent for this long is dropped, so later calls fail at once instead of each waiting. */
  socketTimeoutMs?: number;
  /** Sends the commands of one turn of the event loop together, which saves system calls under load. */
  autoPipelining?: boolean;
}

export type Script<Reply> = (keys: readonly string[], ...values: (string | number)[]) => Promise<Reply>;

/** Fails fast: ioredis would otherwise queue commands for ever while offline, and send some of them twice. */
export class RedisConnection implements OnModuleInit, OnApplicationShutdown {
  /** For libraries that speak to ioredis themselves. */
  readonly client: RedisClient;
  private readonly commandTimeoutMs: number;
  private serverCheck?: NodeJS.Timeout;
  private currentRunId?: string;
  private unsupported?: UnsupportedServerError;
  private reportedCause?: string;
  private warnedPolicy?: string;

  constructor(
    url: string,
    { commandTimeoutMs = Infinity, socketTimeoutMs = 2000, autoPipelining }: RedisOptions = {},
  ) {
    this.commandTimeoutMs = commandTimeoutMs;
    const failFast = {
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      socketTimeout: socketTimeoutMs,
    };
    const cluster = redisClusterOf(url);
    if (cluster) {
      const redisOptions = { ...cluster.options.redisOptions, ...failFast };
      this.client = new Cluster(cluster.nodes, {
        ...cluster.options,
        redisOptions,
        lazyConnect: true,
        clusterRetryStrategy: () => RECONNECT_MS,
      });
    } else {
      this.client = new Redis(url, {
        ...failFast,
        protocol: 2,
        lazyConnect: true,
        enableAutoPipelining: autoPipelining,
        enableOfflineQueue: false,
        retryStrategy: () => RECONNECT_MS,
        // A new connection looks the name up again, and so finds the new primary. The command is not sent again.
        reconnectOnError: ({ message }) => /\bREADONLY\b/.test(message),
      });
    }
    this.client.on('ready', () => void this.identifyServer());
    this.client.on('close', () => (this.currentRunId = undefined));
    this.client.on('error', (error: unknown) => this.reportDown(error));
  }

  /** Connects in the background. ioredis goes on trying after a failure, which its error event reports. */
  onModuleInit(): void {
    this.client.connect().catch(() => undefined);
    const intervalMs = this.client instanceof Cluster ? MASTERS_CHECK_MS : SERVER_CHECK_MS;
    this.serverCheck = setInterval(() => void this.identifyServer(), intervalMs).unref();
  }

  onApplicationShutdown(): void {
    clearInterval(this.serverCheck);
    this.client.disconnect();
  }

  /** Differs after each restart or failover of the server, or of any master of a cluster. Throws while it is down. */
  get runId(): string {
    if (this.currentRunId === undefined) throw new DependencyUnavailableError(REDIS);
    return this.currentRunId;
  }

  call<T>(command: (client: RedisClient) => Promise<T>): Promise<T> {
    if (this.unsupported) return Promise.reject(new DependencyUnavailableError(REDIS, this.unsupported));
    const attempt = (): Promise<T> =>
      command(this.client).catch((error: unknown) => {
        throw new DependencyUnavailableError(REDIS, error);
      });
    return withTimeout(REDIS, attempt, this.commandTimeoutMs);
  }

  defineScript<Reply>(name: string, lua: string): Script<Reply> {
    this.client.defineCommand(name, { lua });
    const run = Reflect.get(this.client, name) as (...values: unknown[]) => Promise<Reply>;
    return (keys, ...values) => this.call((client) => run.call(client, keys.length, ...keys, ...values));
  }

  /** PING would succeed on a server that is full, read-only or unable to save. With XX, this write stores nothing. */
  async checkHealth(): Promise<void> {
    await withTimeout(REDIS, () => this.identifyServer(), this.commandTimeoutMs);
    await this.call(async (client) => client.set('huojia:health', this.runId, 'XX'));
  }

  private async identifyServer(): Promise<void> {
    const { client } = this;
    if (client.status !== 'ready') return;
    try {
      const servers = client instanceof Cluster ? mastersOf(client) : [client];
      const infos = (await Promise.all(servers.map((server) => server.info()))).map(readServerInfo);
      if (this.currentRunId === undefined) log.info('Connected to Redis');
      this.currentRunId = hash(
        'sha1',
        infos
          .map(({ identity }) => identity)
          .sort()
          .join(),
      );
      this.unsupported = undefined;
      this.reportedCause = undefined;
      this.warnOfEviction(infos.find(({ volatilePolicy }) => volatilePolicy)?.volatilePolicy);
    } catch (error) {
      this.currentRunId = undefined;
      if (error instanceof UnsupportedServerError) this.unsupported = error;
      this.reportDown(error);
      if (client instanceof Redis) client.disconnect(true);
    }
  }

  private reportDown(error: unknown): void {
    const cause =
      error instanceof UnsupportedServerError
        ? error.message
        : (this.reportedCause ?? 'Redis is not available');
    if (cause !== this.reportedCause) log.warn({ err: error }, cause);
    this.reportedCause = cause;
  }

  private warnOfEviction(policy: string | undefined): void {
    if (policy !== undefined && policy !== this.warnedPolicy) {
      log.warn(
        `Redis has maxmemory-policy ${policy}. When it is full, captchas, rate limits and locks may end early. Prefer noeviction`,
      );
    }
    this.warnedPolicy = policy;
  }
}

/** ioredis forgets a node whose connection ends, though it still owns its slots. */
function mastersOf(cluster: Cluster): Redis[] {
  const masters = cluster.nodes('master');
  const owners = new Set<string | undefined>();
  for (const [owner] of cluster.slots.filter(Boolean)) owners.add(owner);
  if (masters.length < owners.size) throw new Error('A master of the cluster is not connected');
  return masters;
}
