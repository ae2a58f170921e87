import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { GmallModule } from '../gmall/gmall.module';
import { ImportModule } from '../import/import.module';
import { JournalModule } from '../journal/journal.module';
import { UndoModule } from '../undo/undo.module';
import { ImportRunsController } from './import-runs.controller';
import { ImportRunsService } from './import-runs.service';
import { JournalPruningWorker } from './journal-pruning.worker';

/** Groups the requests of one import into a run, and undoes the last run. */
@Module({
  imports: [CatalogueTablesModule, GmallModule, ImportModule, JournalModule, PublishingModule, UndoModule],
  controllers: [ImportRunsController],
  providers: [ImportRunsService, JournalPruningWorker],
})
export class RunsModule {}
