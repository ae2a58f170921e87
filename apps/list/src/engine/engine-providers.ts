import { EngineConnection } from '@huojia/elasticsearch';
import { SETTINGS } from '@huojia/service';
import type { Provider } from '@nestjs/common';
import type { Settings } from '../settings';
import { ElasticsearchEngine } from './elasticsearch/elasticsearch-engine';
import { ElasticsearchStore } from './elasticsearch/elasticsearch-store';
import { IndexStore } from './index-store';
import { GoodsIndices } from './redis/goods-indices';
import { RedisEngine } from './redis/redis-engine';
import { RedisStore } from './redis/redis-store';
import { SearchEngine } from './search-engine';

/** Of the two connections, the other engine's is null. */
export const engineProviders: Provider[] = [
  {
    provide: EngineConnection,
    inject: [SETTINGS],
    useFactory: ({ SEARCH_ENGINE, SEARCH_URL }: Settings) =>
      SEARCH_ENGINE === 'elasticsearch' && SEARCH_URL ? new EngineConnection(SEARCH_URL) : null,
  },
  {
    provide: GoodsIndices,
    inject: [SETTINGS],
    useFactory: (settings: Settings) =>
      settings.SEARCH_ENGINE === 'redis' ? new GoodsIndices(settings) : null,
  },
  {
    provide: IndexStore,
    inject: [EngineConnection, GoodsIndices, SETTINGS],
    useFactory: (engine: EngineConnection | null, redis: GoodsIndices, settings: Settings) =>
      engine ? new ElasticsearchStore(engine, settings) : new RedisStore(redis, settings),
  },
  {
    provide: SearchEngine,
    inject: [EngineConnection, GoodsIndices, SETTINGS],
    useFactory: (engine: EngineConnection | null, redis: GoodsIndices, settings: Settings) =>
      engine ? new ElasticsearchEngine(engine, settings) : new RedisEngine(redis),
  },
];
