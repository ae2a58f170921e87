import { RedisConnection } from '@huojia/platform/redis';
import { SETTINGS } from '@huojia/platform/runtime';
import { Module } from '@nestjs/common';
import type { Settings } from '../../settings';
import { IndexStateModule } from '../state/index-state.module';
import { FEED_REDIS, IndexWriteFeed } from './index-write-feed';

/** A search can do without its cache, so it does not wait long for Redis. */
const COMMAND_TIMEOUT_MS = 100;

@Module({
  imports: [IndexStateModule],
  providers: [
    {
      provide: FEED_REDIS,
      inject: [SETTINGS],
      useFactory: ({ REDIS_URL }: Settings) =>
        new RedisConnection(REDIS_URL, { commandTimeoutMs: COMMAND_TIMEOUT_MS }),
    },
    IndexWriteFeed,
  ],
  exports: [IndexWriteFeed],
})
export class IndexEventsModule {}
