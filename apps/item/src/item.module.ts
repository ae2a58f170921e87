import { AuthModule } from '@huojia/platform/auth';
import { ListClientModule, ProductClientModule, ProductCredentialsModule } from '@huojia/platform/clients';
import { LocksModule } from '@huojia/platform/lock';
import { MessagingModule, PublisherModule } from '@huojia/platform/messaging';
import { ServiceModule } from '@huojia/platform/nest';
import { RedisModule } from '@huojia/platform/redis';
import { Module, type DynamicModule } from '@nestjs/common';
import { BrokerWatch } from './cache/broker-watch';
import { ChangesConsumer } from './cache/changes.consumer';
import { PageCache } from './cache/page-cache';
import { SkuFilter } from './cache/sku-filter';
import { ItemController } from './page/item.controller';
import { ItemService } from './page/item.service';
import type { Settings } from './settings';
import { ViewCounter } from './views/view-counter';

/** A page can do without the cache, so a slow Redis gets only a small part of the deadline. */
const REDIS_CALL_MS = 250;

@Module({
  imports: [ListClientModule, ProductClientModule, PublisherModule],
  controllers: [ChangesConsumer, ItemController],
  providers: [BrokerWatch, ItemService, PageCache, SkuFilter, ViewCounter],
})
export class ItemModule {
  static forRoot(settings: Settings): DynamicModule {
    return {
      module: ItemModule,
      imports: [
        ServiceModule.forRoot({
          name: 'item',
          settings,
          essentialDependencies:
            /* Without Redis it asks product, and without product it serves what is cached. */ [],
        }),
        AuthModule.forRoot({ imports: [ProductCredentialsModule] }),
        MessagingModule.forRoot(settings.AMQP_URL),
        RedisModule.forRoot(settings.REDIS_URL, { commandTimeoutMs: REDIS_CALL_MS }),
        LocksModule.forRoot(settings.LOCK_REDIS_URLS),
      ],
    };
  }
}
