import { Module } from '@nestjs/common';
import { AllotmentsModule } from './allotments/allotments.module';
import { AttributesModule } from './attributes/attributes.module';
import { BatchUpdateModule } from './batch-update/batch-update.module';
import { BrandsModule } from './brands/brands.module';
import { BulkEditsModule } from './bulk-edits/bulk-edits.module';
import { CategoriesModule } from './categories/categories.module';
import { HistoryModule } from './history/history.module';
import { InlineEditsModule } from './inline-edits/inline-edits.module';
import { MergingModule } from './merging/merging.module';
import { PriceSchedulesModule } from './price-schedules/price-schedules.module';
import { SaleCountsModule } from './sale-counts/sale-counts.module';
import { SkusModule } from './skus/skus.module';
import { SnapshotsModule } from './snapshots/snapshots.module';
import { SpusModule } from './spus/spus.module';
import { TagsModule } from './tags/tags.module';

/** The routes that read and edit the catalogue. */
@Module({
  imports: [
    AllotmentsModule,
    AttributesModule,
    BatchUpdateModule,
    BrandsModule,
    BulkEditsModule,
    CategoriesModule,
    HistoryModule,
    InlineEditsModule,
    MergingModule,
    PriceSchedulesModule,
    SaleCountsModule,
    SkusModule,
    SnapshotsModule,
    SpusModule,
    TagsModule,
  ],
})
export class CatalogueModule {}
