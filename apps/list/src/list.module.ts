import { INDEX_DEPENDENCY } from '@huojia/contracts';
import { AuthModule } from '@huojia/platform/auth';
import { ProductCredentialsModule } from '@huojia/platform/clients';
import { SEARCH } from '@huojia/platform/elasticsearch';
import { LocksModule } from '@huojia/platform/lock';
import { MessagingModule } from '@huojia/platform/messaging';
import { DatabaseModule } from '@huojia/platform/mysql';
import { ServiceModule } from '@huojia/platform/nest';
import { RedisModule } from '@huojia/platform/redis';
import { Module, type DynamicModule } from '@nestjs/common';
import { EventEmitterModule } from '@nestjs/event-emitter';
import { EngineModule } from './engine/engine.module';
import { entities } from './entities';
import { IndexerModule } from './indexer/indexer.module';
import { LearningModule } from './learning/learning.module';
import { MerchandisingAdminModule } from './merchandising-admin/merchandising-admin.module';
import { migrations } from './migrations';
import { OrdersModule } from './orders/orders.module';
import { QueryModule } from './query/query.module';
import { IndexCheckModule } from './query/readiness/index-check.module';
import type { Settings } from './settings';

/** The search service. `LIST_ROLE` decides whether an instance serves searches, writes the index, or does both. */
@Module({})
export class ListModule {
  static forRoot(settings: Settings): DynamicModule {
    const role = settings.LIST_ROLE;
    const amqpUrl = role === 'query' ? undefined : settings.AMQP_URL;
    const featuresByRole = {
      all: [QueryModule, OrdersModule, IndexerModule],
      query: [QueryModule, OrdersModule, IndexCheckModule],
      indexer: [IndexerModule],
    };
    return {
      module: ListModule,
      imports: [
        ServiceModule.forRoot({
          name: 'list',
          settings,
          // Searches need a complete index, and go on without MySQL. An indexer is what completes the index.
          essentialDependencies: role === 'indexer' ? [SEARCH, 'mysql'] : [SEARCH, INDEX_DEPENDENCY],
        }),
        AuthModule.forRoot({ imports: [ProductCredentialsModule] }),
        ...(amqpUrl ? [MessagingModule.forRoot(amqpUrl)] : []),
        DatabaseModule.forRoot({ url: settings.LIST_MYSQL_URL, entities, migrations }),
        RedisModule.forRoot(settings.REDIS_URL),
        LocksModule.forRoot(),
        EventEmitterModule.forRoot(),
        EngineModule.forRoot(settings.SEARCH_ENGINE),
        MerchandisingAdminModule,
        LearningModule,
        ...featuresByRole[role],
      ],
    };
  }
}
