import { Module } from '@nestjs/common';
import { IndexEventsModule } from '../../engine/events/index-events.module';
import { MerchandisingModule } from '../../merchandising/merchandising.module';
import { WriteModule } from '../write/write.module';
import { DictionaryChangeWorker } from './dictionary-change.worker';

@Module({
  imports: [MerchandisingModule, IndexEventsModule, WriteModule],
  providers: [DictionaryChangeWorker],
})
export class DictionaryModule {}
