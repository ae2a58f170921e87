import { raiseBodyLimit } from '@huojia/platform/nest';
import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { CatalogueTablesModule } from '../../database/catalogue-tables.module';
import { BULK_BODY_MEGABYTES } from '../../settings';
import { SkusModule } from '../skus/skus.module';
import { TagsController } from './tags.controller';
import { TagsRepository } from './tags.repository';
import { TagsService } from './tags.service';

/** Lists tags, and changes those of many SKUs at once. */
@Module({
  imports: [CatalogueTablesModule, PublishingModule, SkusModule],
  controllers: [TagsController],
  providers: [TagsRepository, TagsService],
})
export class TagsModule implements NestModule {
  constructor(private readonly adapterHost: HttpAdapterHost) {}

  configure(): void {
    raiseBodyLimit(this.adapterHost, '/admin/product/tags', BULK_BODY_MEGABYTES);
  }
}
