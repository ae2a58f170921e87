import { Module } from '@nestjs/common';
import { IndexCheckpoints } from './index-checkpoints';
import { IndexHealth } from './index-health';
import { IndexStateRepository } from './index-state.repository';

/** What list's database records about the index, and whether the index agrees with it. */
@Module({
  providers: [IndexStateRepository, IndexCheckpoints, IndexHealth],
  exports: [IndexStateRepository, IndexCheckpoints, IndexHealth],
})
export class IndexStateModule {}
