import type { ReservationBatch } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { Controller } from '@nestjs/common';
import { PlacementService } from './placement.service';

@Controller()
export class PlacementConsumer {
  constructor(private readonly placement: PlacementService) {}

  @Consume(QUEUES.reservations)
  onReservations({ saleId, intents: reservations }: ReservationBatch): Promise<void> {
    return this.placement.placeOrders(saleId, reservations);
  }
}
