import { IdempotencyModule } from '@huojia/platform/idempotency';
import { raiseBodyLimit } from '@huojia/platform/nest';
import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { AllotmentsModule } from '../catalogue/allotments/allotments.module';
import { AttributesModule } from '../catalogue/attributes/attributes.module';
import { HistoryModule } from '../catalogue/history/history.module';
import { SkusModule } from '../catalogue/skus/skus.module';
import { SpusModule } from '../catalogue/spus/spus.module';
import { PublishingModule } from '../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../database/catalogue-tables.module';
import { BULK_BODY_MEGABYTES } from '../settings';
import { GoodsModule } from '../transfer/goods/goods.module';
import { NameResolver } from '../transfer/import/saving/name-resolver';
import { ProductEditorController } from './product-editor.controller';
import { ProductEditorService } from './product-editor.service';
import { ProductReader } from './reading/product-reader';
import { ProductSaver } from './saving/product-saver';
import { ProductValidator } from './saving/product-validator';
import { ProductsRepository } from './saving/products.repository';
import { VariantDetailsSaver } from './saving/variant-details-saver';
import { VariantsSaver } from './saving/variants-saver';

/** Reads and saves a whole product with its variants, for the console's editor. */
@Module({
  imports: [
    AllotmentsModule,
    AttributesModule,
    CatalogueTablesModule,
    GoodsModule,
    HistoryModule,
    IdempotencyModule,
    PublishingModule,
    SkusModule,
    SpusModule,
  ],
  controllers: [ProductEditorController],
  providers: [
    NameResolver,
    ProductEditorService,
    ProductReader,
    ProductSaver,
    ProductValidator,
    ProductsRepository,
    VariantDetailsSaver,
    VariantsSaver,
  ],
})
export class ProductEditorModule implements NestModule {
  constructor(private readonly adapterHost: HttpAdapterHost) {}

  configure(): void {
    raiseBodyLimit(this.adapterHost, '/admin/product/saveProduct', BULK_BODY_MEGABYTES);
  }
}
