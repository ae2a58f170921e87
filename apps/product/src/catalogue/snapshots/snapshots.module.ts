import { Module } from '@nestjs/common';
import { PricesModule } from '../prices/prices.module';
import { SnapshotsController } from './snapshots.controller';
import { SnapshotsRepository } from './snapshots.repository';

/** Serves SKUs to the search indexer in the list service. */
@Module({ imports: [PricesModule], controllers: [SnapshotsController], providers: [SnapshotsRepository] })
export class SnapshotsModule {}
