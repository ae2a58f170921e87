import { ProductClientModule } from '@huojia/platform/clients';
import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { IndexStateModule } from '../engine/state/index-state.module';
import { DictionaryChangeRepository } from './dictionary-change.repository';
import { MerchandisingCache } from './merchandising-cache';
import { MerchandisingWriter } from './merchandising-writer';
import { MerchandisingController } from './merchandising.controller';
import { MerchandisingRepository } from './merchandising.repository';
import { MerchandisingService } from './merchandising.service';
import { MergedIdRepository } from './merged-id.repository';
import { PageRepository } from './page.repository';
import { ReplacementService } from './replacement.service';
import { RuleRepository } from './rule.repository';
import { TaxonomyController } from './taxonomy.controller';
import { TaxonomyService } from './taxonomy.service';

/**
 * Stores and caches what a merchant sets to steer search, and has the routes for the lists of words and the taxonomy.
 * The routes for synonyms, rules, collections and facets are in `merchandising-admin`.
 */
@Module({
  imports: [IdempotencyModule, IndexStateModule, ProductClientModule],
  controllers: [MerchandisingController, TaxonomyController],
  providers: [
    MerchandisingService,
    TaxonomyService,
    MerchandisingWriter,
    MerchandisingRepository,
    RuleRepository,
    PageRepository,
    MergedIdRepository,
    MerchandisingCache,
    DictionaryChangeRepository,
    ReplacementService,
  ],
  exports: [
    MerchandisingCache,
    MerchandisingWriter,
    MerchandisingRepository,
    RuleRepository,
    PageRepository,
    DictionaryChangeRepository,
    ReplacementService,
  ],
})
export class MerchandisingModule {}
