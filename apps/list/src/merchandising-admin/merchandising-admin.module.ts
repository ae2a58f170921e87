import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { MerchandisingModule } from '../merchandising/merchandising.module';
import { CatalogueIdCheck } from './catalogue-id-check';
import { CollectionsController } from './collections.controller';
import { CollectionsService } from './collections.service';
import { FacetSettingsController } from './facet-settings.controller';
import { FacetSettingsService } from './facet-settings.service';
import { RulesController } from './rules.controller';
import { RulesService } from './rules.service';
import { SynonymsController } from './synonyms.controller';
import { SynonymsService } from './synonyms.service';

/** The staff's routes for synonyms, rules, collections, banners and the settings of facets. */
@Module({
  imports: [MerchandisingModule, ProductClientModule],
  controllers: [SynonymsController, RulesController, CollectionsController, FacetSettingsController],
  providers: [SynonymsService, RulesService, CollectionsService, FacetSettingsService, CatalogueIdCheck],
  exports: [SynonymsService],
})
export class MerchandisingAdminModule {}
