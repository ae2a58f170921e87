import { Publisher } from '@huojia/messaging';
import { Database } from '@huojia/mysql';
import { SETTINGS } from '@huojia/service';
import { Module } from '@nestjs/common';
import { AttributesController } from './attributes/attributes.controller';
import { AttributesRepository } from './attributes/attributes.repository';
import { BrandsController } from './brands/brands.controller';
import { BrandsRepository } from './brands/brands.repository';
import { Announcer } from './capture/announcer';
import { CanalConsumer } from './capture/canal.consumer';
import { CaptureLease } from './capture/capture-lease';
import { CaptureController } from './capture/capture.controller';
import { CaptureService } from './capture/capture.service';
import { CategoriesController } from './categories/categories.controller';
import { CategoriesRepository } from './categories/categories.repository';
import { ImportController } from './import/import.controller';
import { ImportService } from './import/import.service';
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
import { SpusController } from './spus/spus.controller';
import { SpusRepository } from './spus/spus.repository';

@Module({
  controllers: [
    AttributesController,
    BrandsController,
    CanalConsumer,
    CaptureController,
    CategoriesController,
    ImportController,
    SkuAdminController,
    SkuInnerController,
    SnapshotsController,
    SpusController,
  ],
  providers: [
    {
      provide: Database,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new Database(settings.PRODUCT_MYSQL_URL, migrations),
    },
    {
      provide: Publisher,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new Publisher(settings.AMQP_URL),
    },
    Announcer,
    AttributesRepository,
    BrandsRepository,
    CaptureLease,
    CaptureService,
    CatalogueWriter,
    CategoriesRepository,
    ImportService,
    OutboxRelay,
    SkuListRepository,
    SkuReadsRepository,
    SkusService,
    SnapshotsRepository,
    SpusRepository,
  ],
})
export class ProductModule {}
