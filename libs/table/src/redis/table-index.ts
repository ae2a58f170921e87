import { IndexGone, type RedisIndex, type Texts } from '@huojia/redis-index';
import { redisClusterOf } from '@huojia/server-urls';
import { Cluster, Redis } from 'ioredis';
import type { Mark } from '../mark';
import { TableError } from '../table-error';

/** Raise it when segments or the analysis change. An index of another format is built anew. */
export const FORMAT = 1;
const SILENCE_MS = 30_000;

export interface SearchedColumns {
  title?: string;
  text: string[];
}

/** An index is updated in place only while all of this stays the same. */
export interface Definition extends SearchedColumns {
  format: number;
  /** With no password. */
  source: string;
  table: string;
  id: string;
  since?: string;
}

export interface About {
  definition: Definition;
  mark?: Mark;
  /** Of the last run's documents. */
  version: number;
}

export type RedisClient = Redis | Cluster;

export class RedisFull extends TableError {}

/** The braces keep a table's keys on one node of a cluster. */
export const keyOf = (name: string, suffix = ''): string => `huojia:table:{${name}}${suffix && `:${suffix}`}`;

export const aboutOf = (index: RedisIndex): Promise<About | undefined> =>
  index.about() as Promise<About | undefined>;

/** The title's cell first. A NULL is no text. */
export function toTexts([title, ...texts]: readonly unknown[]): Texts {
  const textOf = (cell: unknown): string =>
    (cell as string | number | Buffer | null | undefined)?.toString() ?? '';
  return { title: textOf(title), texts: texts.map(textOf) };
}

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
    if (error instanceof IndexGone)
      throw new TableError('The index has vanished from Redis. Run the command again.');
    if (/\bOOM\b/.test(error.message))
      throw new RedisFull(
        'Redis is full. Raise its maxmemory: a rebuild needs room for the old index and the new. The old one still serves.',
      );
    if (error.name !== 'ReplyError' && redis.status === 'ready') throw error;
    const { message, code = '' } = (cause ?? error) as NodeJS.ErrnoException;
    throw new TableError(`Redis at ${new URL(url).host}: ${message || code}`);
  } finally {
    redis.disconnect();
  }
}
