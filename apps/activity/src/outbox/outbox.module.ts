import { ProductClientModule } from '@huojia/platform/clients';
import { OrderQueueUpgrade, PublisherModule, QueueAdminModule } from '@huojia/platform/messaging';
import { Module } from '@nestjs/common';
import { AllotmentsModule } from '../allotments/allotments.module';
import { ReservationsModule } from '../reservations/reservations.module';
import { SalesModule } from '../sales/sales.module';
import { OrderEventRelay } from './order-event-relay';
import { OutboxRepository } from './outbox.repository';
import { OutboxService } from './outbox.service';
import { ReleaseRelay } from './release-relay';
import { WebhookRelay } from './webhook-relay';

/** The transactional outbox of orders. Each destination has a relay, so an outage of one delays no other. */
@Module({
  imports: [
    AllotmentsModule,
    ProductClientModule,
    PublisherModule,
    QueueAdminModule,
    ReservationsModule,
    SalesModule,
  ],
  providers: [
    OrderEventRelay,
    OrderQueueUpgrade,
    OutboxRepository,
    OutboxService,
    ReleaseRelay,
    WebhookRelay,
  ],
  exports: [OutboxService],
})
export class OutboxModule {}
