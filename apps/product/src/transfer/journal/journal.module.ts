import { Module } from '@nestjs/common';
import { PricesModule } from '../../catalogue/prices/prices.module';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { ImportRunsRepository } from './import-runs.repository';
import { JournalRepository } from './journal.repository';
import { JournalledWriter } from './journalled-writer';
import { RowStatesRepository } from './row-states.repository';

/** Records what each import changes, so that it can be undone. */
@Module({
  imports: [CatalogueTablesModule, PricesModule, PublishingModule],
  providers: [ImportRunsRepository, JournalRepository, JournalledWriter, RowStatesRepository],
  exports: [ImportRunsRepository, JournalRepository, JournalledWriter, RowStatesRepository],
})
export class JournalModule {}
