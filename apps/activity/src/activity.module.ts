import { ProductClient, ProductCredentials } from '@huojia/clients';
import { Locks } from '@huojia/lock';
import { OrderQueueUpgrade, Publisher, QueueAdmin } from '@huojia/messaging';
import { Database } from '@huojia/mysql';
import { RedisConnection } from '@huojia/redis';
import { Revocations } from '@huojia/revocations';
import { SETTINGS, ShopperSignOuts, StaffCredentials } from '@huojia/service';
import { SignOutNotices, SignOuts } from '@huojia/sign-outs';
import { Module } from '@nestjs/common';
import { RevocationsConsumer } from './access/revocations.consumer';
import { AllotmentReconciler } from './allotments/allotment-reconciler';
import { Blocklist } from './edge/blocklist';
import { BlocklistController } from './edge/blocklist.controller';
import { BuyingController } from './gate/buying.controller';
import { BuyingService } from './gate/buying.service';
import { Gate } from './gate/gate';
import { GateKeeper } from './gate/gate-keeper';
import { IntentRelay } from './gate/intent-relay';
import { migrations } from './migrations';
import { OrderIds } from './orders/order-ids';
import { OrderOutbox } from './orders/order-outbox';
import { OrderReads } from './orders/order-reads';
import { OrderWriter } from './orders/order-writer';
import { OrdersController } from './orders/orders.controller';
import { OrdersService } from './orders/orders.service';
import { SaleAdminController } from './sales/sale-admin.controller';
import { SaleReads } from './sales/sale-reads';
import { SalesController } from './sales/sales.controller';
import { SalesService } from './sales/sales.service';
import { SkuWatcher } from './sales/sku-watcher';
import type { Settings } from './settings';

@Module({
  controllers: [
    BlocklistController,
    BuyingController,
    OrderWriter,
    OrdersController,
    RevocationsConsumer,
    SaleAdminController,
    SalesController,
  ],
  providers: [
    {
      provide: Database,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new Database(settings.ACTIVITY_MYSQL_URL, migrations),
    },
    {
      provide: RedisConnection,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new RedisConnection(settings.REDIS_URL),
    },
    {
      provide: Locks,
      inject: [RedisConnection],
      // On the gates' own Redis: other servers could only add a way to fail.
      useFactory: (redis: RedisConnection) => new Locks(redis),
    },
    {
      provide: ProductClient,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new ProductClient(settings.PRODUCT_URL, settings.INNER_KEY),
    },
    {
      provide: Publisher,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new Publisher(settings.AMQP_URL),
    },
    {
      provide: QueueAdmin,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new QueueAdmin(settings.AMQP_URL),
    },
    {
      provide: OrderQueueUpgrade,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new OrderQueueUpgrade(settings.AMQP_URL),
    },
    { provide: StaffCredentials, useClass: ProductCredentials },
    { provide: ShopperSignOuts, useExisting: SignOuts },
    AllotmentReconciler,
    Blocklist,
    BuyingService,
    Gate,
    GateKeeper,
    IntentRelay,
    OrderIds,
    OrderOutbox,
    OrderReads,
    OrdersService,
    Revocations,
    SignOutNotices,
    SignOuts,
    SaleReads,
    SalesService,
    SkuWatcher,
  ],
})
export class ActivityModule {}
