import { AuthModule } from '@huojia/platform/auth';
import { ProductCredentialsModule } from '@huojia/platform/clients';
import { LocksModule } from '@huojia/platform/lock';
import { MessagingModule } from '@huojia/platform/messaging';
import { DatabaseModule } from '@huojia/platform/mysql';
import { ServiceModule } from '@huojia/platform/nest';
import { RedisModule } from '@huojia/platform/redis';
import { ShopperRevocationsModule } from '@huojia/platform/revocations';
import { Module, type DynamicModule } from '@nestjs/common';
import { AllotmentsModule } from './allotments/allotments.module';
import { BlocklistModule } from './blocklist/blocklist.module';
import { BuyingModule } from './buying/buying.module';
import { entities } from './entities';
import { migrations } from './migrations';
import { OrdersModule } from './orders/orders.module';
import { OutboxModule } from './outbox/outbox.module';
import { PlacementModule } from './placement/placement.module';
import { ReconcilerModule } from './reconciler/reconciler.module';
import { ReservationsModule } from './reservations/reservations.module';
import { RevocationSyncModule } from './revocations/revocation-sync.module';
import { SaleAdminModule } from './sale-admin/sale-admin.module';
import { SalesModule } from './sales/sales.module';
import type { Settings } from './settings';
import { SkuSyncModule } from './sku-sync/sku-sync.module';

/**
 * The flash-sale service. An attempt to buy (`buying`) reserves a unit in Redis (`reservations`), travels through
 * RabbitMQ, and becomes an order in MySQL (`placement`). The order's events then leave through the `outbox`.
 */
@Module({
  imports: [
    AllotmentsModule,
    BlocklistModule,
    BuyingModule,
    OrdersModule,
    OutboxModule,
    PlacementModule,
    ReconcilerModule,
    ReservationsModule,
    RevocationSyncModule,
    SaleAdminModule,
    SalesModule,
    SkuSyncModule,
  ],
})
export class ActivityModule {
  static forRoot(settings: Settings): DynamicModule {
    return {
      module: ActivityModule,
      imports: [
        // Redis is not essential: without it the service sells nothing, but still serves the existing orders.
        ServiceModule.forRoot({ name: 'activity', settings, essentialDependencies: ['mysql'] }),
        AuthModule.forRoot({
          imports: [ProductCredentialsModule, ShopperRevocationsModule],
          hasShopperRoutes: true,
        }),
        MessagingModule.forRoot(settings.AMQP_URL),
        DatabaseModule.forRoot({ url: settings.ACTIVITY_MYSQL_URL, entities, migrations }),
        RedisModule.forRoot(settings.REDIS_URL),
        // The locks use the same Redis as the reservations, because other servers would only add a way to fail.
        LocksModule.forRoot(),
      ],
    };
  }
}
