import { Module } from '@nestjs/common';
import { IndexStateModule } from '../engine/state/index-state.module';
import { DictionaryChangeRepository } from './dictionary-change.repository';
import { MerchandisingCache } from './merchandising-cache';
import { MerchandisingController } from './merchandising.controller';
import { MerchandisingRepository } from './merchandising.repository';
import { MerchandisingService } from './merchandising.service';

/** What a merchant sets to steer search: the dictionary, stop words, synonyms, blocked suggestions and query rules. */
@Module({
  imports: [IndexStateModule],
  controllers: [MerchandisingController],
  providers: [MerchandisingService, MerchandisingRepository, MerchandisingCache, DictionaryChangeRepository],
  exports: [MerchandisingCache, DictionaryChangeRepository],
})
export class MerchandisingModule {}
