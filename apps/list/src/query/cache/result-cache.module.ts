import { Module } from '@nestjs/common';
import { IndexEventsModule } from '../../engine/events/index-events.module';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { SemanticModule } from '../semantic/semantic.module';
import { ResultCache } from './result-cache';

@Module({
  imports: [IndexEventsModule, MerchandisingModule, SemanticModule],
  providers: [ResultCache],
  exports: [ResultCache],
})
export class ResultCacheModule {}
