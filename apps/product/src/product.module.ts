import { AuthModule } from '@huojia/platform/auth';
import { MessagingModule, PublisherModule } from '@huojia/platform/messaging';
import { DatabaseModule } from '@huojia/platform/mysql';
import { ServiceModule } from '@huojia/platform/nest';
import { RevocationEntity, RevocationsModule } from '@huojia/platform/revocations';
import { Module, type DynamicModule } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { ApiKeysController } from './access/api-keys.controller';
import { CredentialsController } from './access/credentials.controller';
import { AllotmentsController } from './allotments/allotments.controller';
import { AllotmentsService } from './allotments/allotments.service';
import { AttributeAdminController } from './attributes/attribute-admin.controller';
import { AttributesController } from './attributes/attributes.controller';
import { AttributesRepository } from './attributes/attributes.repository';
import { AttributesService } from './attributes/attributes.service';
import { BatchUpdateController } from './batch-update/batch-update.controller';
import { BatchUpdateService } from './batch-update/batch-update.service';
import { BrandAdminController } from './brands/brand-admin.controller';
import { BrandsController } from './brands/brands.controller';
import { BrandsRepository } from './brands/brands.repository';
import { BrandsService } from './brands/brands.service';
import { Announcer } from './capture/announcer';
import { CanalConsumer } from './capture/canal.consumer';
import { CaptureLease } from './capture/capture-lease';
import { CaptureController } from './capture/capture.controller';
import { CaptureService } from './capture/capture.service';
import { CategoriesController } from './categories/categories.controller';
import { CategoriesRepository } from './categories/categories.repository';
import { CategoriesService } from './categories/categories.service';
import { CategoryAdminController } from './categories/category-admin.controller';
import { TreeCache } from './categories/tree-cache';
import { ExportController } from './export/export.controller';
import { ExportRepository } from './export/export.repository';
import { GmallController } from './gmall/gmall.controller';
import { GmallService } from './gmall/gmall.service';
import { HistoryController } from './history/history.controller';
import { HistoryRepository } from './history/history.repository';
import { IdGuard } from './ids/id-guard';
import { ImportController } from './import/import.controller';
import { ImportService } from './import/import.service';
import { ImportRunsController } from './import/undo/import-runs.controller';
import { ImportRunsService } from './import/undo/import-runs.service';
import { DuplicatesRepository } from './merging/duplicates.repository';
import { MergeController } from './merging/merge.controller';
import { MergeService } from './merging/merge.service';
import { migrations } from './migrations';
import { CatalogueWriter } from './outbox/catalogue-writer';
import { OutboxRelay } from './outbox/outbox-relay';
import type { Settings } from './settings';
import { SkuAdminController } from './skus/sku-admin.controller';
import { SkuInnerController } from './skus/sku-inner.controller';
import { SkuListRepository } from './skus/sku-list.repository';
import { SkuReadsRepository } from './skus/sku-reads.repository';
import { SkusService } from './skus/skus.service';
import { SnapshotsController } from './snapshots/snapshots.controller';
import { SnapshotsRepository } from './snapshots/snapshots.repository';
import { SpuAdminController } from './spus/spu-admin.controller';
import { SpusController } from './spus/spus.controller';
import { SpusRepository } from './spus/spus.repository';
import { SpusService } from './spus/spus.service';
import { UploadsController } from './uploads/uploads.controller';
import { UploadsService } from './uploads/uploads.service';

@Module({
  imports: [AccessModule, PublisherModule, RevocationsModule],
  controllers: [
    AllotmentsController,
    ImportRunsController,
    ApiKeysController,
    AttributeAdminController,
    AttributesController,
    BatchUpdateController,
    BrandAdminController,
    BrandsController,
    CanalConsumer,
    CaptureController,
    CategoriesController,
    CategoryAdminController,
    CredentialsController,
    ExportController,
    GmallController,
    HistoryController,
    ImportController,
    MergeController,
    SkuAdminController,
    SkuInnerController,
    SnapshotsController,
    SpuAdminController,
    SpusController,
    UploadsController,
  ],
  providers: [
    AllotmentsService,
    ImportRunsService,
    Announcer,
    AttributesRepository,
    AttributesService,
    BatchUpdateService,
    BrandsRepository,
    BrandsService,
    CaptureLease,
    CaptureService,
    CatalogueWriter,
    CategoriesRepository,
    CategoriesService,
    DuplicatesRepository,
    ExportRepository,
    GmallService,
    HistoryRepository,
    IdGuard,
    ImportService,
    MergeService,
    OutboxRelay,
    SkuListRepository,
    SkuReadsRepository,
    SkusService,
    SnapshotsRepository,
    SpusRepository,
    SpusService,
    TreeCache,
    UploadsService,
  ],
})
export class ProductModule {
  static forRoot(settings: Settings): DynamicModule {
    return {
      module: ProductModule,
      imports: [
        ServiceModule.forRoot({ name: 'product', settings, essentialDependencies: ['mysql'] }),
        AuthModule.forRoot({ imports: [AccessModule] }),
        MessagingModule.forRoot(settings.AMQP_URL),
        DatabaseModule.forRoot({ url: settings.PRODUCT_MYSQL_URL, entities: [RevocationEntity], migrations }),
      ],
    };
  }
}
