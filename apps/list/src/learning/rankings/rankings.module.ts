import { Module } from '@nestjs/common';
import { EventStorageModule } from '../../events/storage/event-storage.module';
import { LearnedRankingRepository } from './learned-ranking.repository';
import { LearnedRankings } from './learned-rankings';

/** The learned rankings, as searches read them. `LearningModule` is what writes them. */
@Module({
  imports: [EventStorageModule],
  providers: [LearnedRankings, LearnedRankingRepository],
  exports: [LearnedRankings, LearnedRankingRepository],
})
export class RankingsModule {}
