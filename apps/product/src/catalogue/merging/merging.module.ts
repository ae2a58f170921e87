import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { AttributesModule } from '../attributes/attributes.module';
import { BrandsModule } from '../brands/brands.module';
import { CategoriesModule } from '../categories/categories.module';
import { RenamesModule } from '../renames/renames.module';
import { UsageModule } from '../usage/usage.module';
import { AttributeMerger } from './attribute-merger';
import { DuplicatesRepository } from './duplicates.repository';
import { DuplicatesService } from './duplicates.service';
import { MergeController } from './merge.controller';
import { MergeRepository } from './merge.repository';
import { MergeService } from './merge.service';

/** Finds and merges duplicate brands and categories. */
@Module({
  imports: [
    AttributesModule,
    BrandsModule,
    CatalogueTablesModule,
    CategoriesModule,
    PublishingModule,
    RenamesModule,
    UsageModule,
  ],
  controllers: [MergeController],
  providers: [AttributeMerger, DuplicatesRepository, DuplicatesService, MergeRepository, MergeService],
})
export class MergingModule {}
