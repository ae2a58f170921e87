import type { SkuId } from '@huojia/model';
import { RedisConnection, type Script } from '@huojia/redis';
import { DependencyDown, SETTINGS } from '@huojia/service';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Counter } from 'prom-client';
import type { Settings } from '../settings';

const LEASE_PREFIX = 'lease:';
const LEASE_MS = 3000;

const READ_OR_LEASE = `
  local held = redis.call('GET', KEYS[1])
  if held then return held end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ${LEASE_MS})
  return ARGV[1]`;

const FILL = `
  if redis.call('GET', KEYS[1]) ~= ARGV[1] then return end
  if ARGV[2] == '' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) end`;

const reads = new Counter({
  name: 'huojia_item_cache_reads_total',
  help: 'Reads of the item page cache',
  labelNames: ['outcome'],
});

function ignoreOutage(error: unknown): undefined {
  if (error instanceof DependencyDown) return undefined;
  throw error;
}

/** A fill holds a lease that invalidation removes, so a slow fill cannot store an old page. */
@Injectable()
export class PageCache {
  private readonly readOrLease: Script<string>;
  private readonly fill: Script<null>;

  constructor(
    private readonly redis: RedisConnection,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    this.readOrLease = redis.script('readOrLease', READ_OR_LEASE);
    this.fill = redis.script('fill', FILL);
  }

  /** With Redis down, every read loads. */
  async read(skuId: SkuId, load: () => Promise<string | undefined>): Promise<string | undefined> {
    const entry = await this.lookUp(skuId).catch(ignoreOutage);
    const hit = entry && !entry.held.startsWith(LEASE_PREFIX);
    reads.inc({ outcome: hit ? 'hit' : 'miss' });
    if (hit) return entry.held;

    const page = await load();
    // Jittered, so that pages filled together do not expire together.
    const lifetimeMs = Math.round(this.settings.ITEM_CACHE_SECONDS * 1000 * (0.8 + 0.2 * Math.random()));
    // Any reader that saw the lease may fill it: its load began after the lease did.
    if (entry) await this.fill([entry.key], entry.held, page ?? '', lifetimeMs).catch(ignoreOutage);
    return page;
  }

  async invalidate(skuIds: readonly SkuId[]): Promise<void> {
    if (skuIds.length === 0) return;
    const keys = skuIds.map((skuId) => this.key(skuId));
    await this.redis.call((client) => client.unlink(keys));
  }

  async invalidateAll(): Promise<void> {
    let cursor = '0';
    do {
      const [next, keys] = await this.redis.call((client) =>
        client.scan(cursor, 'MATCH', this.key('*'), 'COUNT', 1000),
      );
      if (keys.length > 0) await this.redis.call((client) => client.unlink(keys));
      cursor = next;
    } while (cursor !== '0');
  }

  private async lookUp(skuId: SkuId): Promise<{ key: string; held: string }> {
    const key = this.key(skuId);
    return { key, held: await this.readOrLease([key], `${LEASE_PREFIX}${randomUUID()}`) };
  }

  /** A restarted Redis may bring back pages that were deleted, so each run has its own keys. */
  private key(skuId: SkuId | '*'): string {
    return `item:${this.redis.runId.slice(0, 12)}:${skuId}`;
  }
}
