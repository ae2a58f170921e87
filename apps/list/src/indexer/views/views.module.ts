import { Module } from '@nestjs/common';
import { QuotasModule } from '../../analytics/quotas/quotas.module';
import { EventsModule } from '../../events/events.module';
import { HotScoreModule } from '../hot-score/hot-score.module';
import { WriteModule } from '../write/write.module';
import { HotScoreFadeWorker } from './hot-score-fade.worker';
import { HotScoreWorker } from './hot-score.worker';
import { ViewCountsRepository } from './view-counts.repository';
import { ViewsController } from './views.controller';
import { ViewsService } from './views.service';

/** Turns views of item pages into hot scores: they are counted in Redis, saved to MySQL, and indexed from there. */
@Module({
  imports: [QuotasModule, EventsModule, HotScoreModule, WriteModule],
  controllers: [ViewsController],
  providers: [ViewsService, ViewCountsRepository, HotScoreWorker, HotScoreFadeWorker],
})
export class ViewsModule {}
