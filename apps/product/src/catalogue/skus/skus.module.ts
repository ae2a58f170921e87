import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { AllotmentsModule } from '../allotments/allotments.module';
import { AttributesModule } from '../attributes/attributes.module';
import { HistoryModule } from '../history/history.module';
import { PricesModule } from '../prices/prices.module';
import { SkuKeywordsModule } from '../sku-keywords/sku-keywords.module';
import { SpusModule } from '../spus/spus.module';
import { SkuAdminController } from './sku-admin.controller';
import { SkuDetailsRepository } from './sku-details.repository';
import { SkuListRepository } from './sku-list.repository';
import { SkuLookupRepository } from './sku-lookup.repository';
import { SkuReadsRepository } from './sku-reads.repository';
import { SkuReadsService } from './sku-reads.service';
import { SkuValidator } from './sku-validator';
import { SkusController } from './skus.controller';
import { SkusRepository } from './skus.repository';
import { SkusService } from './skus.service';

@Module({
  imports: [
    AllotmentsModule,
    AttributesModule,
    CatalogueTablesModule,
    HistoryModule,
    IdempotencyModule,
    PricesModule,
    PublishingModule,
    SkuKeywordsModule,
    SpusModule,
  ],
  controllers: [SkuAdminController, SkusController],
  providers: [
    SkuDetailsRepository,
    SkuListRepository,
    SkuLookupRepository,
    SkuReadsRepository,
    SkuReadsService,
    SkuValidator,
    SkusRepository,
    SkusService,
  ],
  exports: [SkuDetailsRepository, SkuListRepository, SkuLookupRepository, SkuReadsRepository, SkusRepository],
})
export class SkusModule {}
