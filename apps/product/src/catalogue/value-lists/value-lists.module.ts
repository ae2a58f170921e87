import { Module } from '@nestjs/common';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { UsageModule } from '../usage/usage.module';
import { ValueListsRepository } from './value-lists.repository';
import { ValueListsService } from './value-lists.service';

/** Saves the lists of values of attributes and sale attributes. */
@Module({
  imports: [CatalogueTablesModule, UsageModule],
  providers: [ValueListsRepository, ValueListsService],
  exports: [ValueListsService],
})
export class ValueListsModule {}
