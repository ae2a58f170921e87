import { PublisherModule } from '@huojia/platform/messaging';
import { Module } from '@nestjs/common';
import { CatalogueWriter } from './catalogue-writer';
import { ChangePublisher } from './change-publisher';
import { EventSender } from './event-sender';
import { EventsRepository } from './events.repository';
import { FanOutJobsRepository } from './fan-out-jobs.repository';
import { FanOutWorker } from './fan-out.worker';
import { FeedOutboxRepository } from './feed-outbox.repository';
import { OutboxWorker } from './outbox.worker';

/** Turns catalogue changes into events on RabbitMQ, through the outbox and fan-out jobs. */
@Module({
  imports: [PublisherModule],
  providers: [
    CatalogueWriter,
    ChangePublisher,
    EventSender,
    EventsRepository,
    FanOutJobsRepository,
    FanOutWorker,
    FeedOutboxRepository,
    OutboxWorker,
  ],
  exports: [CatalogueWriter, ChangePublisher, EventSender, FeedOutboxRepository],
})
export class PublishingModule {}
