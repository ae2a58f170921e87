import { Module } from '@nestjs/common';
import { FormerNamesRepository } from './former-names.repository';
import { MergedIdsRepository } from './merged-ids.repository';

/** Remembers renames and merges, so that later imports follow them. */
@Module({
  providers: [FormerNamesRepository, MergedIdsRepository],
  exports: [FormerNamesRepository, MergedIdsRepository],
})
export class RenamesModule {}
