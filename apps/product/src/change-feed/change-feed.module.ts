import { Module } from '@nestjs/common';
import { WebhooksModule } from '../webhooks/webhooks.module';
import { PublishingModule } from '../changes/publishing/publishing.module';
import { ChangeFeedController } from './change-feed.controller';
import { ChangeFeedRepository } from './change-feed.repository';
import { ChangeFeedService } from './change-feed.service';
import { ChangeFeedWorker } from './change-feed.worker';
import { FeedAuditWorker } from './feed-audit.worker';

/** Puts every change to a SKU in one order, for systems that poll and for webhooks. */
@Module({
  imports: [PublishingModule, WebhooksModule],
  controllers: [ChangeFeedController],
  providers: [ChangeFeedRepository, ChangeFeedService, ChangeFeedWorker, FeedAuditWorker],
})
export class ChangeFeedModule {}
