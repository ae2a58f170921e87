import { BloomFilter, RedisConnection } from '@huojia/platform/redis';
import { Injectable } from '@nestjs/common';

/** The Bloom filter of all SKU ids. */
@Injectable()
export class SkuFilter extends BloomFilter {
  constructor(redis: RedisConnection) {
    super(redis, 'skus');
  }
}
