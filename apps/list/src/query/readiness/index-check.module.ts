import { Module } from '@nestjs/common';
import { IndexStateModule } from '../../engine/state/index-state.module';
import { IndexCheckWorker } from './index-check.worker';

/** Only for an instance that has no indexer. Otherwise the indexer's monitor reports the index's health. */
@Module({ imports: [IndexStateModule], providers: [IndexCheckWorker] })
export class IndexCheckModule {}
