import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { DeliveriesController } from './deliveries.controller';
import { DeliveriesRepository } from './deliveries.repository';
import { DeliveriesService } from './deliveries.service';
import { DeliveryPruningWorker } from './delivery-pruning.worker';
import { DeliveryQueue } from './delivery-queue';
import { DeliveryWorker } from './delivery.worker';
import { WebhooksController } from './webhooks.controller';
import { WebhooksRepository } from './webhooks.repository';
import { WebhooksService } from './webhooks.service';

/** Posts changes to goods, and flash-sale orders, to the shop's other systems, at least once. */
@Module({
  imports: [IdempotencyModule],
  controllers: [DeliveriesController, WebhooksController],
  providers: [
    DeliveriesRepository,
    DeliveriesService,
    DeliveryPruningWorker,
    DeliveryQueue,
    DeliveryWorker,
    WebhooksRepository,
    WebhooksService,
  ],
  exports: [DeliveryQueue],
})
export class WebhooksModule {}
