import { redisClusterOf } from '@huojia/platform/runtime';
import { IndexNotFoundError } from '@huojia/search/redis-index';
import { Cluster, Redis } from 'ioredis';
import { TableError } from '../table-error';

const SILENCE_MS = 30_000;

export type RedisClient = Redis | Cluster;

export class RedisFull extends TableError {}

/** With no second try: the command is simply run again. */
export async function withRedis<T>(url: string, work: (redis: RedisClient) => Promise<T>): Promise<T> {
  if (!URL.canParse(url) || !/^rediss?:/.test(url))
    throw new TableError('--redis needs a URL such as redis://:PASSWORD@HOST:6379');
  const cluster = redisClusterOf(url);
  const redis = cluster
    ? new Cluster(cluster.nodes, { ...cluster.options, lazyConnect: true, clusterRetryStrategy: () => null })
    : new Redis(url, {
        protocol: 2,
        lazyConnect: true,
        enableOfflineQueue: false,
        retryStrategy: () => null,
        socketTimeout: SILENCE_MS,
      });
  let cause: Error | undefined;
  redis.on('error', (error: Error) => (cause ??= error));
  try {
    await redis.connect();
    return await work(redis);
  } catch (error) {
    if (error instanceof TableError || !(error instanceof Error)) throw error;
    if (error instanceof IndexNotFoundError)
      throw new TableError('The index has vanished from Redis. Run the command again.');
    if (/\bOOM\b/.test(error.message))
      throw new RedisFull(
        'Redis is full. Raise its maxmemory: a rebuild needs room for the old index and the new. The old one still serves.',
      );
    if (/\bREADONLY\b/.test(error.message))
      throw new TableError(
        `Redis at ${new URL(url).host} is a replica, as after a failover. Run the command again, on the primary.`,
      );
    if (error.name !== 'ReplyError' && redis.status === 'ready') throw error;
    const { message, code = '' } = (cause ?? error) as NodeJS.ErrnoException;
    throw new TableError(`Redis at ${new URL(url).host}: ${message || code}`);
  } finally {
    redis.disconnect();
  }
}
