import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { RenamesModule } from '../renames/renames.module';
import { UsageModule } from '../usage/usage.module';
import { CategoriesController } from './categories.controller';
import { CategoriesRepository } from './categories.repository';
import { CategoriesService } from './categories.service';
import { CategoryAdminController } from './category-admin.controller';
import { CategoryTreeCache } from './category-tree.cache';

@Module({
  imports: [IdempotencyModule, CatalogueTablesModule, PublishingModule, RenamesModule, UsageModule],
  controllers: [CategoriesController, CategoryAdminController],
  providers: [CategoriesRepository, CategoriesService, CategoryTreeCache],
  exports: [CategoriesRepository],
})
export class CategoriesModule {}
