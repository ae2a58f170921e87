import { DependencyUnavailableError, log, redisClusterOf, withTimeout } from '@huojia/platform/runtime';
import type { OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { Cluster, Redis } from 'ioredis';
import { hash } from 'node:crypto';
import { readServerInfo, UnsupportedServerError } from './server-info';

export const REDIS = 'redis';
const RECONNECT_MS = 300;
/** A cluster is polled, because it emits no event when a master restarts or is replaced. */
const CLUSTER_POLL_MS = 250;
/** A single server is polled too, because it keeps its connections open when it is demoted or reconfigured. */
const SERVER_POLL_MS = 1000;

export type RedisClient = Redis | Cluster;

export interface RedisOptions {
  /** Limits one call to less than the request's deadline, for callers that have a fallback. */
  commandTimeoutMs?: number;
  /** The connection is closed when the server has not replied for this long, so that later calls fail at once. */
  socketTimeoutMs?: number;
  /** Sends the commands of one tick of the event loop together, which saves system calls under load. */
  autoPipelining?: boolean;
}

export type Script<Reply> = (keys: readonly string[], ...values: (string | number)[]) => Promise<Reply>;

/**
 * A connection to a Redis server or cluster, on which every failure is a `DependencyUnavailableError`. It fails fast,
 * whereas by default ioredis queues commands for ever while it is offline, and sends some of them twice.
 */
export class RedisConnection implements OnModuleInit, OnApplicationShutdown {
  /** For libraries that take an ioredis client. Other code uses `call`. */
  readonly client: RedisClient;
  private readonly commandTimeoutMs: number;
  private pollTimer?: NodeJS.Timeout;
  private currentRunId?: string;
  private unsupportedError?: UnsupportedServerError;
  private loggedCause?: string;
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
        // After a failover, a new connection resolves the host name again and finds the new primary. The command is not resent.
        reconnectOnError: ({ message }) => /\bREADONLY\b/.test(message),
      });
    }
    this.client.on('ready', () => void this.pollServerInfo());
    this.client.on('close', () => {
      this.currentRunId = undefined;
    });
    this.client.on('error', (error: unknown) => this.logOutage(error));
  }

  /** Connects in the background. After a failure, ioredis emits an error event and keeps retrying. */
  onModuleInit(): void {
    this.client.connect().catch(() => undefined);
    const intervalMs = this.client instanceof Cluster ? CLUSTER_POLL_MS : SERVER_POLL_MS;
    this.pollTimer = setInterval(() => void this.pollServerInfo(), intervalMs).unref();
  }

  onApplicationShutdown(): void {
    clearInterval(this.pollTimer);
    this.client.disconnect();
  }

  /** Changes with each restart or failover of the server, or of any master of a cluster. Throws while it is down. */
  get runId(): string {
    if (this.currentRunId === undefined) throw new DependencyUnavailableError(REDIS);
    return this.currentRunId;
  }

  call<T>(command: (client: RedisClient) => Promise<T>): Promise<T> {
    if (this.unsupportedError)
      return Promise.reject(new DependencyUnavailableError(REDIS, this.unsupportedError));
    const attempt = (): Promise<T> =>
      command(this.client).catch((error: unknown) => {
        throw new DependencyUnavailableError(REDIS, error);
      });
    return withTimeout(REDIS, attempt, this.commandTimeoutMs);
  }

  /** Registers a Lua script, and returns a function that runs it through `call`. */
  defineScript<Reply>(name: string, lua: string): Script<Reply> {
    this.client.defineCommand(name, { lua });
    const run = Reflect.get(this.client, name) as (...values: unknown[]) => Promise<Reply>;
    return (keys, ...values) => this.call((client) => run.call(client, keys.length, ...keys, ...values));
  }

  /** PING would succeed on a server that is full, read-only or unable to save. With XX, this write stores nothing. */
  async checkHealth(): Promise<void> {
    await withTimeout(REDIS, () => this.pollServerInfo(), this.commandTimeoutMs);
    await this.call(async (client) => client.set('huojia:health', this.runId, 'XX'));
  }

  /** Updates `runId`, and checks that the server is still safe to use. */
  private async pollServerInfo(): Promise<void> {
    const { client } = this;
    if (client.status !== 'ready') return;
    try {
      const servers = client instanceof Cluster ? mastersOf(client) : [client];
      const infos = (await Promise.all(servers.map((server) => server.info()))).map(readServerInfo);
      if (this.currentRunId === undefined) log.info('Connected to Redis');
      const identities = infos.map(({ identity }) => identity);
      this.currentRunId = hash('sha1', identities.sort().join());
      this.unsupportedError = undefined;
      this.loggedCause = undefined;
      this.warnOfEviction(infos.find(({ volatilePolicy }) => volatilePolicy)?.volatilePolicy);
    } catch (error) {
      this.currentRunId = undefined;
      if (error instanceof UnsupportedServerError) this.unsupportedError = error;
      this.logOutage(error);
      if (client instanceof Redis) client.disconnect(true);
    }
  }

  /** Logs once for each cause, and not on every attempt to reconnect. */
  private logOutage(error: unknown): void {
    const cause =
      error instanceof UnsupportedServerError
        ? error.message
        : (this.loggedCause ?? 'Redis is not available');
    if (cause !== this.loggedCause) log.warn({ err: error }, cause);
    this.loggedCause = cause;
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

/** Throws if a master is missing. ioredis omits a node whose connection has closed, although it still owns its slots. */
function mastersOf(cluster: Cluster): Redis[] {
  const masters = cluster.nodes('master');
  const owners = new Set<string | undefined>();
  for (const [owner] of cluster.slots.filter(Boolean)) owners.add(owner);
  if (masters.length < owners.size) throw new Error('A master of the cluster is not connected');
  return masters;
}
