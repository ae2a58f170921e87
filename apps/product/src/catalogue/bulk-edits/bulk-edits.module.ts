import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { AllotmentsModule } from '../allotments/allotments.module';
import { HistoryModule } from '../history/history.module';
import { SkusModule } from '../skus/skus.module';
import { SpusModule } from '../spus/spus.module';
import { BulkEditApplier } from './bulk-edit-applier';
import { BulkEditItemsRepository } from './bulk-edit-items.repository';
import { BulkEditPlanner } from './bulk-edit-planner';
import { BulkEditWorker } from './bulk-edit.worker';
import { BulkEditsController } from './bulk-edits.controller';
import { BulkEditsRepository } from './bulk-edits.repository';
import { BulkEditsService } from './bulk-edits.service';
import { EditableSkusRepository } from './editable-skus.repository';
import { SkuValueWriter } from './sku-value-writer';

/** One change to many SKUs, which staff preview and a worker then applies. */
@Module({
  imports: [AllotmentsModule, CatalogueTablesModule, HistoryModule, PublishingModule, SkusModule, SpusModule],
  controllers: [BulkEditsController],
  providers: [
    BulkEditApplier,
    BulkEditItemsRepository,
    BulkEditPlanner,
    BulkEditWorker,
    BulkEditsRepository,
    BulkEditsService,
    EditableSkusRepository,
    SkuValueWriter,
  ],
})
export class BulkEditsModule {}
