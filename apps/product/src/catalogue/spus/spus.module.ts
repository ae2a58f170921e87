import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { BrandsModule } from '../brands/brands.module';
import { CategoriesModule } from '../categories/categories.module';
import { UsageModule } from '../usage/usage.module';
import { ValueListsModule } from '../value-lists/value-lists.module';
import { BrandAndCategoryValidator } from './brand-and-category-validator';
import { SaleAttributesRepository } from './sale-attributes.repository';
import { SaleAttributesService } from './sale-attributes.service';
import { SpuAdminController } from './spu-admin.controller';
import { SpuPicturesRepository } from './spu-pictures.repository';
import { SpusController } from './spus.controller';
import { SpusRepository } from './spus.repository';
import { SpusService } from './spus.service';

@Module({
  imports: [
    BrandsModule,
    CatalogueTablesModule,
    CategoriesModule,
    IdempotencyModule,
    PublishingModule,
    UsageModule,
    ValueListsModule,
  ],
  controllers: [SpuAdminController, SpusController],
  providers: [
    BrandAndCategoryValidator,
    SaleAttributesRepository,
    SaleAttributesService,
    SpuPicturesRepository,
    SpusRepository,
    SpusService,
  ],
  exports: [
    BrandAndCategoryValidator,
    SaleAttributesRepository,
    SaleAttributesService,
    SpuPicturesRepository,
    SpusRepository,
  ],
})
export class SpusModule {}
