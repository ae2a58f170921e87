import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { RenamesModule } from '../renames/renames.module';
import { UsageModule } from '../usage/usage.module';
import { BrandAdminController } from './brand-admin.controller';
import { BrandsController } from './brands.controller';
import { BrandsRepository } from './brands.repository';
import { BrandsService } from './brands.service';

@Module({
  imports: [IdempotencyModule, CatalogueTablesModule, PublishingModule, RenamesModule, UsageModule],
  controllers: [BrandAdminController, BrandsController],
  providers: [BrandsRepository, BrandsService],
  exports: [BrandsRepository],
})
export class BrandsModule {}
