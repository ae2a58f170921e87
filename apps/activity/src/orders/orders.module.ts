import { Module } from '@nestjs/common';
import { AllotmentsModule } from '../allotments/allotments.module';
import { OutboxModule } from '../outbox/outbox.module';
import { ReservationsModule } from '../reservations/reservations.module';
import { SalesModule } from '../sales/sales.module';
import { OrderExpiryWorker } from './order-expiry.worker';
import { OrderQueryService } from './order-query.service';
import { OrdersController } from './orders.controller';
import { OrdersRepository } from './orders.repository';
import { OrdersService } from './orders.service';
import { PaymentLinks } from './payment-links';

/** Reads, pays, cancels and expires orders. `PlacementModule` creates them. */
@Module({
  imports: [AllotmentsModule, OutboxModule, ReservationsModule, SalesModule],
  controllers: [OrdersController],
  providers: [OrderExpiryWorker, OrderQueryService, OrdersRepository, OrdersService, PaymentLinks],
  exports: [OrderQueryService, OrdersRepository],
})
export class OrdersModule {}
