import { Module } from '@nestjs/common';
import { OrdersModule } from '../orders/orders.module';
import { OutboxModule } from '../outbox/outbox.module';
import { SalesModule } from '../sales/sales.module';
import { SkuSyncModule } from '../sku-sync/sku-sync.module';
import { PlacementConsumer } from './placement.consumer';
import { PlacementService } from './placement.service';

/** Consumes reservations from RabbitMQ, and stores them in MySQL as placed or failed orders. */
@Module({
  imports: [OrdersModule, OutboxModule, SalesModule, SkuSyncModule],
  controllers: [PlacementConsumer],
  providers: [PlacementService],
})
export class PlacementModule {}
