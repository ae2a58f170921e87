import { Module } from '@nestjs/common';
import { AlgoliaProtocolModule } from '../algolia-protocol/algolia-protocol.module';
import { AnalyticsModule } from '../analytics/analytics.module';
import { QuotasModule } from '../analytics/quotas/quotas.module';
import { ActionQueue } from './action-queue';
import { Attributor } from './attribution/attributor';
import { InteractionWriter } from './attribution/interaction-writer';
import { EventsController } from './events.controller';
import { EventsService } from './events.service';
import { EventsWorker } from './events.worker';
import { QueryIds } from './identity/query-ids';
import { VisitorDigests } from './identity/visitor-digests';
import { PurchaseRecorder } from './purchase-recorder';
import { SearchTracker } from './search-tracker';
import { EventStorageModule } from './storage/event-storage.module';
import { VisitorDataController } from './visitor-data.controller';
import { VisitorDataService } from './visitor-data.service';

/** Records searches, and credits to them the clicks, item views, cart additions and orders that follow. */
@Module({
  imports: [EventStorageModule, AnalyticsModule, QuotasModule, AlgoliaProtocolModule],
  controllers: [EventsController, VisitorDataController],
  providers: [
    QueryIds,
    VisitorDigests,
    SearchTracker,
    ActionQueue,
    Attributor,
    InteractionWriter,
    EventsService,
    EventsWorker,
    PurchaseRecorder,
    VisitorDataService,
  ],
  exports: [VisitorDigests, SearchTracker, EventsService, EventsWorker, PurchaseRecorder],
})
export class EventsModule {}
