import { EngineConnection } from '@huojia/platform/elasticsearch';
import { HealthService, WorkerRegistry } from '@huojia/platform/nest';
import { SETTINGS } from '@huojia/platform/runtime';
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
    inject: [EngineConnection, GoodsIndices, SETTINGS, WorkerRegistry],
    useFactory: (
      engine: EngineConnection | null,
      redis: GoodsIndices,
      settings: Settings,
      workers: WorkerRegistry,
    ) =>
      engine ? new ElasticsearchStore(engine, settings, workers) : new RedisStore(redis, settings, workers),
  },
  {
    provide: SearchEngine,
    inject: [EngineConnection, GoodsIndices, SETTINGS, HealthService],
    useFactory: (
      engine: EngineConnection | null,
      redis: GoodsIndices,
      settings: Settings,
      health: HealthService,
    ) => (engine ? new ElasticsearchEngine(engine, settings, health) : new RedisEngine(redis, health)),
  },
];
