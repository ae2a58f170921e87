import { Module } from '@nestjs/common';
import { SnapshotsController } from './snapshots.controller';
import { SnapshotsRepository } from './snapshots.repository';

/** Serves SKUs to list's indexer. */
@Module({ controllers: [SnapshotsController], providers: [SnapshotsRepository] })
export class SnapshotsModule {}
