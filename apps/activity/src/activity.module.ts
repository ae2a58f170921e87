import { AuthModule } from '@huojia/platform/auth';
import { ProductClientModule, ProductCredentialsModule } from '@huojia/platform/clients';
import { LocksModule } from '@huojia/platform/lock';
import {
  MessagingModule,
  OrderQueueUpgrade,
  PublisherModule,
  QueueAdminModule,
} from '@huojia/platform/messaging';
import { DatabaseModule } from '@huojia/platform/mysql';
import { ServiceModule } from '@huojia/platform/nest';
import { RedisModule } from '@huojia/platform/redis';
import { RevocationEntity, ShopperRevocationsModule } from '@huojia/platform/revocations';
import { Module, type DynamicModule } from '@nestjs/common';
import { RevocationStreamWorker } from './access/revocation-stream.worker';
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
  imports: [ProductClientModule, PublisherModule, QueueAdminModule, ShopperRevocationsModule],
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
    RevocationStreamWorker,
    OrderQueueUpgrade,
    SaleReads,
    SalesService,
    SkuWatcher,
  ],
})
export class ActivityModule {
  static forRoot(settings: Settings): DynamicModule {
    return {
      module: ActivityModule,
      imports: [
        ServiceModule.forRoot({
          name: 'activity',
          settings,
          essentialDependencies:
            /* Without Redis it sells nothing, and still serves the orders that it has. */ ['mysql'],
        }),
        AuthModule.forRoot({
          imports: [ProductCredentialsModule, ShopperRevocationsModule],
          hasShopperRoutes: true,
        }),
        MessagingModule.forRoot(settings.AMQP_URL),
        DatabaseModule.forRoot({
          url: settings.ACTIVITY_MYSQL_URL,
          entities: [RevocationEntity],
          migrations,
        }),
        RedisModule.forRoot(settings.REDIS_URL),
        // On the same Redis as the stock: other servers could only add a way to fail.
        LocksModule.forRoot(),
      ],
    };
  }
}
