import { OrderQueueUpgrade, PublisherModule, QueueAdminModule } from '@huojia/platform/messaging';
import { Module } from '@nestjs/common';
import { AllotmentsModule } from '../allotments/allotments.module';
import { ReservationsModule } from '../reservations/reservations.module';
import { SalesModule } from '../sales/sales.module';
import { OrderEventRelay } from './order-event-relay';
import { OutboxRepository } from './outbox.repository';
import { OutboxService } from './outbox.service';
import { ReleaseRelay } from './release-relay';

/** The transactional outbox of orders. RabbitMQ and Redis each have a relay, so an outage of one does not delay the other. */
@Module({
  imports: [AllotmentsModule, PublisherModule, QueueAdminModule, ReservationsModule, SalesModule],
  providers: [OrderEventRelay, OrderQueueUpgrade, OutboxRepository, OutboxService, ReleaseRelay],
  exports: [OutboxService],
})
export class OutboxModule {}
