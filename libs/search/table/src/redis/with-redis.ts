import { problem } from '@huojia/messages';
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
      throw new TableError(problem('tableIndex.notFound', { kind: 'vanished' }));
    if (/\bOOM\b/.test(error.message))
      throw new RedisFullError(problem('tableIndex.serverFailed', { kind: 'redisFull' }));
    const { host } = new URL(url);
    if (/\bREADONLY\b/.test(error.message))
      throw new TableError(problem('tableIndex.serverFailed', { kind: 'redisReplica', host }));
    const isRedisFailure = error.name === 'ReplyError' || redis.status !== 'ready';
    if (!isRedisFailure) throw error;
    const { message, code = '' } = (connectionError ?? error) as NodeJS.ErrnoException;
    throw new TableError(
      problem('tableIndex.serverFailed', { kind: 'redis', host, detail: message || code }),
    );
  } finally {
    redis.disconnect();
  }
}

function createClient(url: string): RedisClient {
  if (!URL.canParse(url) || !/^rediss?:/.test(url))
    throw new TableError(problem('tableIndex.badUrl', { kind: 'redis' }));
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
