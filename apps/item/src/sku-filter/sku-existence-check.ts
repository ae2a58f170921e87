import { MAX_BATCH_SKUS } from '@huojia/contracts';
import { ExistenceCheck } from '@huojia/platform/cache';
import { ProductClient } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { SkuFilter } from './sku-filter';

/** Checks a SKU id against the Bloom filter, and asks product in batches about those that the filter lacks. */
@Injectable()
export class SkuExistenceCheck extends ExistenceCheck {
  constructor(filter: SkuFilter, product: ProductClient) {
    super(filter, {
      name: 'product',
      maxBatchSize: MAX_BATCH_SKUS,
      findExisting: (skuIds) => product.existingSkuIds(skuIds),
    });
  }
}
