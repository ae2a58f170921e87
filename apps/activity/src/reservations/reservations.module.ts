import { PublisherModule } from '@huojia/platform/messaging';
import { Module } from '@nestjs/common';
import { OrderIdSigner } from './order-ids';
import { ReservationOutbox } from './reservation-outbox';
import { ReservationRelay } from './reservation-relay';
import { ReservationStore } from './reservation-store';
import { ReservationsService } from './reservations.service';

/** Reserves the units of sales in Redis, and relays the reservations to RabbitMQ. It never uses MySQL. */
@Module({
  imports: [PublisherModule],
  providers: [OrderIdSigner, ReservationOutbox, ReservationRelay, ReservationStore, ReservationsService],
  exports: [OrderIdSigner, ReservationOutbox, ReservationStore, ReservationsService],
})
export class ReservationsModule {}
