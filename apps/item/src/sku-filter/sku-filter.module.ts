import { ProductClientModule } from '@huojia/platform/clients';
import { Module } from '@nestjs/common';
import { SkuExistenceCheck } from './sku-existence-check';
import { SkuFilter } from './sku-filter';
import { SkuFilterWorker } from './sku-filter.worker';

/** Keeps requests for SKU ids that do not exist from filling the cache or overloading product. */
@Module({
  imports: [ProductClientModule],
  providers: [SkuExistenceCheck, SkuFilter, SkuFilterWorker],
  exports: [SkuExistenceCheck],
})
export class SkuFilterModule {}
