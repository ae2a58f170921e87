import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { IndexStateModule } from '../engine/state/index-state.module';
import { DictionaryChangeRepository } from './dictionary-change.repository';
import { MerchandisingCache } from './merchandising-cache';
import { MerchandisingWriter } from './merchandising-writer';
import { MerchandisingController } from './merchandising.controller';
import { MerchandisingRepository } from './merchandising.repository';
import { MerchandisingService } from './merchandising.service';
import { TaxonomyController } from './taxonomy.controller';
import { TaxonomyService } from './taxonomy.service';

/**
 * What a merchant sets to steer search: the dictionary, corrections to the taxonomy, stop words, synonyms, blocked
 * suggestions and query rules.
 */
@Module({
  imports: [IndexStateModule, ProductClientModule],
  controllers: [MerchandisingController, TaxonomyController],
  providers: [
    MerchandisingService,
    TaxonomyService,
    MerchandisingWriter,
    MerchandisingRepository,
    MerchandisingCache,
    DictionaryChangeRepository,
  ],
  exports: [MerchandisingCache, DictionaryChangeRepository],
})
export class MerchandisingModule {}
