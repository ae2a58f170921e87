import type { IdFilter } from '@huojia/platform/cache';
import { hash } from 'node:crypto';
import type { RedisConnection } from '../redis-connection';

/** This is 4 MB. The false positive rate is 1 in 2,000 with 2 million ids, and 1 in 20 with 5 million. */
const BIT_COUNT = 2 ** 25;
const HASH_COUNT = 7;
/** Ids cannot be removed from a Bloom filter, so it is due for a rebuild after this long. */
const REBUILD_AFTER_SECONDS = 6 * 3600;

/** Derives all of an id's bit offsets from one digest, by double hashing. */
function bitOffsetsOf(id: number): number[] {
  const digest = hash('md5', String(id), 'buffer');
  const first = digest.readUInt32LE(0);
  const step = digest.readUInt32LE(4) * 2 + 1;
  return Array.from({ length: HASH_COUNT }, (_, index) => (first + index * step) % BIT_COUNT);
}

/** A Bloom filter of ids in a plain Redis string, so that it needs no Redis module. */
export class BloomFilter implements IdFilter {
  private readonly key: string;
  /** Exists from a rebuild until the next one is due. */
  private readonly builtKey: string;

  constructor(
    private readonly redis: RedisConnection,
    name: string,
  ) {
    this.key = `{filter:${name}}`;
    this.builtKey = `${this.key}:built`;
  }

  async mightContain(id: number): Promise<boolean> {
    const bits = await this.runBitfield(bitOffsetsOf(id).flatMap((offset) => ['GET', 'u1', offset]));
    return !bits.includes(0);
  }

  async add(ids: readonly number[]): Promise<void> {
    if (ids.length === 0) return;
    await this.runBitfield(ids.flatMap(bitOffsetsOf).flatMap((offset) => ['SET', 'u1', offset, 1]));
  }

  async needsRebuild(): Promise<boolean> {
    return (await this.redis.call((client) => client.exists(this.key, this.builtKey))) < 2;
  }

  /** An id that is added during a rebuild may be lost, which only makes `ExistenceCheck` query for it once more. */
  async rebuild(pages: AsyncIterable<readonly number[]>): Promise<void> {
    const bytes = Buffer.alloc(BIT_COUNT / 8);
    for await (const ids of pages) {
      // Redis numbers the bits of a byte from the most significant one.
      for (const offset of ids.flatMap(bitOffsetsOf))
        bytes[offset >>> 3] = (bytes[offset >>> 3] ?? 0) | (0x80 >>> (offset & 7));
    }
    await this.redis.call((client) =>
      client.multi().set(this.key, bytes).set(this.builtKey, 1, 'EX', REBUILD_AFTER_SECONDS).exec(),
    );
  }

  private async runBitfield(operations: (string | number)[]): Promise<number[]> {
    return (await this.redis.call((client) =>
      client.call('BITFIELD', [this.key, ...operations]),
    )) as number[];
  }
}
