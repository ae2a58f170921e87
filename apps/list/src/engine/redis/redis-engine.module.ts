import { RedisConnection } from '@huojia/platform/redis';
import { SETTINGS } from '@huojia/platform/runtime';
import { Module } from '@nestjs/common';
import type { Settings } from '../../settings';
import { AnalysisModule } from '../analysis.module';
import { IndexStore } from '../index-store';
import { SearchEngine } from '../search-engine';
import { GoodsIndices, INDEX_REDIS } from './goods-indices';
import { RedisEngine } from './redis-engine';
import { RedisStore } from './redis-store';
import { SearchableIndex } from './searchable-index';

/** A large segment takes a while to transfer, and a merge blocks this process's event loop. */
const SOCKET_TIMEOUT_MS = 10_000;

/** Implements the engine's ports on an inverted index that is stored in Redis and searched in this process. */
@Module({
  imports: [AnalysisModule],
  providers: [
    {
      provide: INDEX_REDIS,
      inject: [SETTINGS],
      useFactory: ({ REDIS_URL }: Settings) =>
        new RedisConnection(REDIS_URL, { socketTimeoutMs: SOCKET_TIMEOUT_MS }),
    },
    GoodsIndices,
    SearchableIndex,
    { provide: SearchEngine, useClass: RedisEngine },
    { provide: IndexStore, useClass: RedisStore },
  ],
  exports: [SearchEngine, IndexStore],
})
export class RedisEngineModule {}
