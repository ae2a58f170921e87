import { Module } from '@nestjs/common';
import { AllotmentsModule } from '../../catalogue/allotments/allotments.module';
import { AttributesModule } from '../../catalogue/attributes/attributes.module';
import { BrandsModule } from '../../catalogue/brands/brands.module';
import { HistoryModule } from '../../catalogue/history/history.module';
import { PricesModule } from '../../catalogue/prices/prices.module';
import { RenamesModule } from '../../catalogue/renames/renames.module';
import { SkusModule } from '../../catalogue/skus/skus.module';
import { SpusModule } from '../../catalogue/spus/spus.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { GoodsModule } from '../goods/goods.module';
import { JournalModule } from '../journal/journal.module';
import { VariantsModule } from '../variants/variants.module';
import { ChangePreviewer } from './change-previewer';
import { AppliedEditsRepository } from './edited-exports/applied-edits.repository';
import { StampedRowsService } from './edited-exports/stamped-rows.service';
import { ImportPlanner } from './import-planner';
import { ImportController } from './import.controller';
import { ImportService } from './import.service';
import { CandidatesRepository } from './planning/candidates.repository';
import { ImportedSpusRepository } from './saving/imported-spus.repository';
import { NameResolver } from './saving/name-resolver';
import { ProductPlanSaver } from './saving/product-plan-saver';
import { SharedFieldsSaver } from './saving/shared-fields-saver';
import { SkuDetailsSaver } from './saving/sku-details-saver';
import { SkuPlanSaver } from './saving/sku-plan-saver';
import { SpuSaver } from './saving/spu-saver';

/** Imports the rows of a catalogue file. */
@Module({
  imports: [
    AllotmentsModule,
    AttributesModule,
    BrandsModule,
    CatalogueTablesModule,
    GoodsModule,
    HistoryModule,
    JournalModule,
    PricesModule,
    RenamesModule,
    SkusModule,
    SpusModule,
    VariantsModule,
  ],
  controllers: [ImportController],
  providers: [
    AppliedEditsRepository,
    CandidatesRepository,
    ChangePreviewer,
    ImportPlanner,
    ImportService,
    ImportedSpusRepository,
    NameResolver,
    ProductPlanSaver,
    SharedFieldsSaver,
    SkuDetailsSaver,
    SkuPlanSaver,
    SpuSaver,
    StampedRowsService,
  ],
  exports: [AppliedEditsRepository],
})
export class ImportModule {}
