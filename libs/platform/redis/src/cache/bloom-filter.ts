import type { IdFilter } from '@huojia/platform/cache';
import { hash } from 'node:crypto';
import type { RedisConnection } from '../redis-connection';

/** 4 MB. It wrongly holds one id in 2,000 when it has 2 million, and one in 20 when it has 5 million. */
const BITS = 2 ** 25;
const HASHES = 7;
/** Ids cannot be taken out, so it is built anew now and then. */
const REBUILD_SECONDS = 6 * 3600;

function bitsOf(id: number): number[] {
  const digest = hash('md5', String(id), 'buffer');
  const [first, step] = [digest.readUInt32LE(0), digest.readUInt32LE(4) * 2 + 1];
  return Array.from({ length: HASHES }, (_, index) => (first + index * step) % BITS);
}

/** On a plain Redis string, so it needs no module. */
export class BloomFilter implements IdFilter {
  private readonly key: string;

  constructor(
    private readonly redis: RedisConnection,
    name: string,
  ) {
    this.key = `{filter:${name}}`;
  }

  async mightContain(id: number): Promise<boolean> {
    const bits = await this.bitfield(bitsOf(id).flatMap((bit) => ['GET', 'u1', bit]));
    return !bits.includes(0);
  }

  async add(ids: readonly number[]): Promise<void> {
    if (ids.length > 0) await this.bitfield(ids.flatMap(bitsOf).flatMap((bit) => ['SET', 'u1', bit, 1]));
  }

  async isBuilt(): Promise<boolean> {
    return (await this.redis.call((client) => client.exists(this.key, `${this.key}:built`))) === 2;
  }

  /** Ids that are added meanwhile may be lost, which costs each one more confirming read. */
  async rebuild(pages: AsyncIterable<readonly number[]>): Promise<void> {
    const bytes = Buffer.alloc(BITS / 8);
    for await (const ids of pages) {
      for (const bit of ids.flatMap(bitsOf))
        bytes[bit >>> 3] = (bytes[bit >>> 3] ?? 0) | (0x80 >>> (bit & 7));
    }
    await this.redis.call((client) =>
      client.multi().set(this.key, bytes).set(`${this.key}:built`, 1, 'EX', REBUILD_SECONDS).exec(),
    );
  }

  private bitfield(operations: (string | number)[]): Promise<number[]> {
    return this.redis.call((client) => client.call('BITFIELD', [this.key, ...operations])) as Promise<
      number[]
    >;
  }
}
