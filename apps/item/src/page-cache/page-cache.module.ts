import { Module } from '@nestjs/common';
import { InvalidationModule } from '../invalidation/invalidation.module';
import { SkuFilterModule } from '../sku-filter/sku-filter.module';
import { CatalogueChangesConsumer } from './catalogue-changes.consumer';
import { PageCache } from './page-cache';

@Module({
  imports: [InvalidationModule, SkuFilterModule],
  controllers: [CatalogueChangesConsumer],
  providers: [PageCache],
  exports: [PageCache],
})
export class PageCacheModule {}
