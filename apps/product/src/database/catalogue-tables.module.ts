import { Module } from '@nestjs/common';
import { PagesRepository } from './pages.repository';
import { RowsRepository } from './rows.repository';
import { WriteLockRepository } from './write-lock.repository';

/** Statements that work on any catalogue table: batch writes, paging and the write lock. */
@Module({
  providers: [PagesRepository, RowsRepository, WriteLockRepository],
  exports: [PagesRepository, RowsRepository, WriteLockRepository],
})
export class CatalogueTablesModule {}
