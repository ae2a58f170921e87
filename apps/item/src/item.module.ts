import { ListClient, ProductClient, ProductCredentials } from '@huojia/clients';
import { Locks } from '@huojia/lock';
import { Publisher } from '@huojia/messaging';
import { RedisConnection } from '@huojia/redis';
import { SETTINGS, StaffCredentials } from '@huojia/service';
import { Module } from '@nestjs/common';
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
  controllers: [ChangesConsumer, ItemController],
  providers: [
    {
      provide: RedisConnection,
      inject: [SETTINGS],
      useFactory: (settings: Settings) =>
        new RedisConnection(settings.REDIS_URL, { callLimitMs: REDIS_CALL_MS }),
    },
    {
      provide: ProductClient,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new ProductClient(settings.PRODUCT_URL, settings.INNER_KEY),
    },
    {
      provide: ListClient,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new ListClient(settings.LIST_URL, settings.INNER_KEY),
    },
    {
      provide: Publisher,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new Publisher(settings.AMQP_URL),
    },
    {
      provide: Locks,
      inject: [RedisConnection, SETTINGS],
      useFactory: (redis: RedisConnection, settings: Settings) => new Locks(redis, settings.LOCK_REDIS_URLS),
    },
    { provide: StaffCredentials, useClass: ProductCredentials },
    BrokerWatch,
    ItemService,
    PageCache,
    SkuFilter,
    ViewCounter,
  ],
})
export class ItemModule {}
