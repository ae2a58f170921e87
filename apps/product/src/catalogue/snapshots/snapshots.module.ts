import { Module } from '@nestjs/common';
import { SnapshotsController } from './snapshots.controller';
import { SnapshotsRepository } from './snapshots.repository';

/** Serves SKUs to the search indexer in the list service. */
@Module({ controllers: [SnapshotsController], providers: [SnapshotsRepository] })
export class SnapshotsModule {}
