import { RedisConnection, type Script } from '@huojia/platform/redis';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { Settings } from '../settings';

/** One that is not read for this long is dropped, and costs later posts nothing. */
const IDLE_SECONDS = 14 * 86_400;

/**
 * An inbox is a sorted set of post ids, scored by id, and one marker below them. The marker's name says for which run
 * of Redis and which follows it was built. Its score says whether the inbox goes back to the first post, or is full
 * and complete only from its oldest. Nothing else is ever removed, so a full inbox stays full.
 */
const [WHOLE, CUT] = [-1, -2];

const TRIM = `
  local excess = redis.call('ZCARD', KEYS[1]) - 1 - ARGV[1]
  if excess >= 0 then
    if excess > 0 then redis.call('ZREMRANGEBYRANK', KEYS[1], 1, excess) end
    redis.call('ZADD', KEYS[1], ${CUT}, redis.call('ZRANGE', KEYS[1], 0, 0)[1])
  end`;

const PUSH = `
  if redis.call('EXISTS', KEYS[1]) == 0 then return end
  redis.call('ZADD', KEYS[1], ARGV[2], ARGV[2]) ${TRIM}`;

/** An outdated inbox is emptied and stamped at once, so that it catches what is pushed while MySQL is being read. */
const READ = `
  local reach = redis.call('ZSCORE', KEYS[1], ARGV[1])
  if not reach then
    redis.call('UNLINK', KEYS[1])
    redis.call('ZADD', KEYS[1], ${WHOLE}, ARGV[2])
  end
  redis.call('EXPIRE', KEYS[1], ${IDLE_SECONDS})
  if not reach then return false end
  return { tonumber(reach), redis.call('ZREVRANGEBYSCORE', KEYS[1], '(' .. ARGV[3], 1, 'LIMIT', 0, ARGV[4]) }`;

const FILL = `
  if redis.call('ZREM', KEYS[1], ARGV[2]) == 0 then return end
  redis.call('ZADD', KEYS[1], ${WHOLE}, ARGV[3])
  for at = 4, #ARGV do redis.call('ZADD', KEYS[1], ARGV[at], ARGV[at]) end
  redis.call('EXPIRE', KEYS[1], ${IDLE_SECONDS}) ${TRIM}`;

const keyOf = (readerId: string): string => `inbox:${readerId}`;

@Injectable()
export class Inboxes {
  private readonly capacity: number;
  private readonly pushOne: Script<null>;
  private readonly readPage: Script<[number, string[]] | null>;
  private readonly fill: Script<null>;

  constructor(
    private readonly redis: RedisConnection,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.capacity = settings.FEED_INBOX_SIZE;
    this.pushOne = redis.defineScript('pushToInbox', PUSH);
    this.readPage = redis.defineScript('readInbox', READ);
    this.fill = redis.defineScript('fillInbox', FILL);
  }

  /** A call each, since in a cluster the inboxes are on different nodes. They are sent together. */
  async push(postId: number, readerIds: readonly string[]): Promise<void> {
    await Promise.all(readerIds.map((readerId) => this.pushOne([keyOf(readerId)], this.capacity, postId)));
  }

  /**
   * The newest ids below `before`, or nothing when the inbox cannot vouch for that many.
   * @param newest reads the start of the reader's whole feed, to build the inbox from
   */
  async read(
    reader: { id: string; followsVersion: number },
    before: number,
    count: number,
    newest: (count: number) => Promise<number[]>,
  ): Promise<number[] | undefined> {
    const keys = [keyOf(reader.id)];
    const [marker, stamp] = [
      `#${this.redis.runId.slice(0, 12)}:${reader.followsVersion}`,
      `?${randomUUID()}`,
    ];
    const vouched = (ids: number[], isWhole: boolean): number[] | undefined =>
      isWhole || ids.length === count ? ids : undefined;
    const held = await this.readPage(keys, marker, stamp, before, count);
    if (held) return vouched(held[1].map(Number), held[0] === WHOLE);

    const ids = await newest(this.capacity);
    await this.fill(keys, this.capacity, stamp, marker, ...ids);
    return vouched(ids.filter((id) => id < before).slice(0, count), ids.length < this.capacity);
  }
}
