import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { CategoriesModule } from '../categories/categories.module';
import { RenamesModule } from '../renames/renames.module';
import { UsageModule } from '../usage/usage.module';
import { ValueListsModule } from '../value-lists/value-lists.module';
import { AttributeAdminController } from './attribute-admin.controller';
import { AttributesController } from './attributes.controller';
import { AttributesRepository } from './attributes.repository';
import { AttributesService } from './attributes.service';
import { ValueMergeService } from './value-merge.service';

/** The attributes that shoppers filter by. */
@Module({
  imports: [
    IdempotencyModule,
    CatalogueTablesModule,
    CategoriesModule,
    PublishingModule,
    RenamesModule,
    UsageModule,
    ValueListsModule,
  ],
  controllers: [AttributeAdminController, AttributesController],
  providers: [AttributesRepository, AttributesService, ValueMergeService],
  exports: [AttributesRepository, ValueMergeService],
})
export class AttributesModule {}
