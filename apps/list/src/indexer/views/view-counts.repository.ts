import { MAX_BATCH_SKUS, type ViewBatch } from '@huojia/contracts';
import { RedisConnection, type Script } from '@huojia/platform/redis';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../../settings';
import type { ViewCounts } from '../hot-score/hot-score.repository';

/**
 * The keys hold a sorted set of the counts, the epoch (the time at which the counts started from zero), and a sorted
 * set of the unsaved SKUs, scored by when each is due to be saved. All are in one cluster slot.
 */
const KEYS = ['hotScore', '{hotScore}:epoch', '{hotScore}:unsaved'];
const MEMBER_PREFIX = 'skuId:';
const BATCH_ID_TTL_SECONDS = 600;

/** A count that crosses a multiple of the step is due to be saved at once, and any other after the flush interval. */
const PRELUDE = `
  local time = redis.call('TIME')
  local now, step, flushAfter = tonumber(time[1]), tonumber(ARGV[1]), tonumber(ARGV[2])
  local function schedule(member, before, count)
    if math.floor(count / step) > math.floor(before / step) then redis.call('ZADD', KEYS[3], 0, member)
    else redis.call('ZADD', KEYS[3], 'NX', now + flushAfter, member) end
  end`;

/** Adds a batch, unless its id has been seen. It starts a new epoch if Redis has lost the counts. */
const ADD = `${PRELUDE}
  if not redis.call('SET', KEYS[4], 1, 'NX', 'EX', ${BATCH_ID_TTL_SECONDS}) then return end
  if redis.call('EXISTS', KEYS[1], KEYS[2]) < 2 then
    redis.call('SET', KEYS[2], time[1] .. string.format('%06d', time[2]))
  end
  for i = 3, #ARGV, 2 do
    local count = tonumber(redis.call('ZINCRBY', KEYS[1], ARGV[i + 1], ARGV[i]))
    schedule(ARGV[i], count - ARGV[i + 1], count)
  end`;

const READ_DUE = `${PRELUDE}
  local counts = {}
  for i, member in ipairs(redis.call('ZRANGEBYSCORE', KEYS[3], 0, now, 'LIMIT', 0, ${MAX_BATCH_SKUS})) do
    counts[i] = { member, redis.call('ZSCORE', KEYS[1], member) or '0' }
  end
  return { redis.call('GET', KEYS[2]) or '0', counts }`;

/** Unschedules the saved members, except those that have been viewed again since they were read. */
const MARK_SAVED = `${PRELUDE}
  if (redis.call('GET', KEYS[2]) or '0') ~= ARGV[3] then return end
  for i = 4, #ARGV, 2 do
    local saved, count = tonumber(ARGV[i + 1]), tonumber(redis.call('ZSCORE', KEYS[1], ARGV[i]) or 0)
    redis.call('ZREM', KEYS[3], ARGV[i])
    if count > saved then schedule(ARGV[i], saved, count) end
  end`;

const toArguments = (counts: ViewCounts['counts']): (string | number)[] =>
  counts.flatMap(({ skuId, count }) => [`${MEMBER_PREFIX}${skuId}`, count]);

/** Counts views in Redis, and tracks which counts are due to be saved to MySQL. */
@Injectable()
export class ViewCountsRepository {
  private readonly flushPolicy: [step: number, flushSeconds: number];
  private readonly addScript: Script<null>;
  private readonly readDueScript: Script<[epoch: string, counts: [member: string, count: string][]]>;
  private readonly markSavedScript: Script<null>;

  constructor(redis: RedisConnection, @Inject(SETTINGS) settings: Settings) {
    this.flushPolicy = [settings.HOT_SCORE_STEP, settings.HOT_SCORE_FLUSH_SECONDS];
    this.addScript = redis.defineScript('addViews', ADD);
    this.readDueScript = redis.defineScript('readDueViews', READ_DUE);
    this.markSavedScript = redis.defineScript('markViewsSaved', MARK_SAVED);
  }

  async add({ batchId, views }: ViewBatch): Promise<void> {
    await this.addScript(
      [...KEYS, `{hotScore}:batch:${batchId}`],
      ...this.flushPolicy,
      ...toArguments(views),
    );
  }

  async findDue(): Promise<ViewCounts> {
    const [epoch, counts] = await this.readDueScript(KEYS, ...this.flushPolicy);
    return {
      epoch: Number(epoch),
      counts: counts.map(([member, count]) => ({
        skuId: Number(member.slice(MEMBER_PREFIX.length)),
        count: Number(count),
      })),
    };
  }

  async markSaved({ epoch, counts }: ViewCounts): Promise<void> {
    await this.markSavedScript(KEYS, ...this.flushPolicy, epoch, ...toArguments(counts));
  }
}
