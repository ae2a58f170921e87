import { Module } from '@nestjs/common';
import { AllotmentsModule } from '../../catalogue/allotments/allotments.module';
import { HistoryModule } from '../../catalogue/history/history.module';
import { RenamesModule } from '../../catalogue/renames/renames.module';
import { SkusModule } from '../../catalogue/skus/skus.module';
import { SpusModule } from '../../catalogue/spus/spus.module';
import { UsageModule } from '../../catalogue/usage/usage.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { JournalModule } from '../journal/journal.module';
import { BaselinesRepository } from './baselines.repository';
import { GmallRowsRepository } from './gmall-rows.repository';
import { GmallController } from './gmall.controller';
import { GmallService } from './gmall.service';
import { IdRangesRepository } from './id-ranges.repository';
import { IdRangesService } from './id-ranges.service';
import { LocalChoicesRepository } from './local-choices.repository';
import { LocalStateReader } from './local-state-reader';
import { OrphanPostponer } from './orphan-postponer';
import { PageImporter } from './page-importer';
import { RowDiffer } from './row-differ';
import { RowRemover } from './row-remover';
import { RowWriter } from './row-writer';

/** Imports a gmall database under its own ids, and merges later imports with the edits made here. */
@Module({
  imports: [
    AllotmentsModule,
    CatalogueTablesModule,
    HistoryModule,
    JournalModule,
    RenamesModule,
    SkusModule,
    SpusModule,
    UsageModule,
  ],
  controllers: [GmallController],
  providers: [
    BaselinesRepository,
    GmallRowsRepository,
    GmallService,
    IdRangesRepository,
    IdRangesService,
    LocalChoicesRepository,
    LocalStateReader,
    OrphanPostponer,
    PageImporter,
    RowDiffer,
    RowRemover,
    RowWriter,
  ],
  exports: [BaselinesRepository, IdRangesRepository],
})
export class GmallModule {}
