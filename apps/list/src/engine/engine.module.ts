import { Module, type DynamicModule } from '@nestjs/common';
import type { Settings } from '../settings';
import { ElasticsearchEngineModule } from './elasticsearch/elasticsearch-engine.module';
import { RedisEngineModule } from './redis/redis-engine.module';

/**
 * Binds the ports `SearchEngine` and `IndexStore` to the engine that the settings name. Like the database module, it is
 * configured once at the root and is then visible to every feature.
 */
@Module({})
export class EngineModule {
  static forRoot(engine: Settings['SEARCH_ENGINE']): DynamicModule {
    const adapter = engine === 'redis' ? RedisEngineModule : ElasticsearchEngineModule;
    return { module: EngineModule, global: true, imports: [adapter], exports: [adapter] };
  }
}
