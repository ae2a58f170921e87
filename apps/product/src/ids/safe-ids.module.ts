import { Module } from '@nestjs/common';
import { CatalogueTablesModule } from '../database/catalogue-tables.module';
import { SafeIdsRepository } from './safe-ids.repository';
import { SafeIdsWorker } from './safe-ids.worker';

/** Keeps every id that the API shows within the range of a JSON number. */
@Module({ imports: [CatalogueTablesModule], providers: [SafeIdsRepository, SafeIdsWorker] })
export class SafeIdsModule {}
