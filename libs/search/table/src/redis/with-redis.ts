import { redisClusterOf } from '@huojia/platform/runtime';
import { IndexNotFoundError } from '@huojia/search/redis-index';
import { Cluster, Redis } from 'ioredis';
import { TableError } from '../table-error';

const SOCKET_TIMEOUT_MS = 30_000;

export type RedisClient = Redis | Cluster;

export class RedisFullError extends TableError {}

/**
 * Connects, runs the work, and turns Redis's failures into `TableError`s. It never retries: the user reruns
 * the command.
 */
export async function withRedis<T>(url: string, work: (redis: RedisClient) => Promise<T>): Promise<T> {
  const redis = createClient(url);
  // A command on a failed connection reports only that it is closed. The first error event has the cause.
  let connectionError: Error | undefined;
  redis.on('error', (error: Error) => {
    connectionError ??= error;
  });
  try {
    await redis.connect();
    return await work(redis);
  } catch (error) {
    if (error instanceof TableError || !(error instanceof Error)) throw error;
    if (error instanceof IndexNotFoundError)
      throw new TableError('The index has vanished from Redis. Run the command again.');
    if (/\bOOM\b/.test(error.message))
      throw new RedisFullError(
        'Redis is full. Raise its maxmemory: a rebuild needs room for the old index and the new. The old one still serves.',
      );
    const { host } = new URL(url);
    if (/\bREADONLY\b/.test(error.message))
      throw new TableError(
        `Redis at ${host} is a replica, as after a failover. Run the command again, on the primary.`,
      );
    const isRedisFailure = error.name === 'ReplyError' || redis.status !== 'ready';
    if (!isRedisFailure) throw error;
    const { message, code = '' } = (connectionError ?? error) as NodeJS.ErrnoException;
    throw new TableError(`Redis at ${host}: ${message || code}`);
  } finally {
    redis.disconnect();
  }
}

function createClient(url: string): RedisClient {
  if (!URL.canParse(url) || !/^rediss?:/.test(url))
    throw new TableError('--redis needs a URL such as redis://:PASSWORD@HOST:6379');
  const cluster = redisClusterOf(url);
  if (cluster)
    return new Cluster(cluster.nodes, {
      ...cluster.options,
      lazyConnect: true,
      clusterRetryStrategy: () => null,
    });
  return new Redis(url, {
    protocol: 2,
    lazyConnect: true,
    enableOfflineQueue: false,
    retryStrategy: () => null,
    socketTimeout: SOCKET_TIMEOUT_MS,
  });
}
