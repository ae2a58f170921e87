import { Module } from '@nestjs/common';
import { AllotmentsModule } from '../../catalogue/allotments/allotments.module';
import { HistoryModule } from '../../catalogue/history/history.module';
import { PricesModule } from '../../catalogue/prices/prices.module';
import { SkusModule } from '../../catalogue/skus/skus.module';
import { SpusModule } from '../../catalogue/spus/spus.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { GmallModule } from '../gmall/gmall.module';
import { JournalModule } from '../journal/journal.module';
import { VariantsModule } from '../variants/variants.module';
import { ParentReverter } from './parent-reverter';
import { SkuReverter } from './sku-reverter';
import { UndoRepository } from './undo.repository';
import { UndoService } from './undo.service';

/** Reverts entries of the import journal. */
@Module({
  imports: [
    AllotmentsModule,
    CatalogueTablesModule,
    GmallModule,
    HistoryModule,
    JournalModule,
    PricesModule,
    SkusModule,
    SpusModule,
    VariantsModule,
  ],
  providers: [ParentReverter, SkuReverter, UndoRepository, UndoService],
  exports: [UndoService],
})
export class UndoModule {}
