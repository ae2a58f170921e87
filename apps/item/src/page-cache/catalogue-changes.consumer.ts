import type { CatalogueChanged } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { Controller } from '@nestjs/common';
import { PageCache } from './page-cache';

/** Invalidates the pages of changed SKUs, and those of their siblings, which show them in the variant picker. */
@Controller()
export class CatalogueChangesConsumer {
  constructor(private readonly cache: PageCache) {}

  @Consume(QUEUES.itemEdits)
  onEdit(event: CatalogueChanged): Promise<void> {
    return this.invalidate(event);
  }

  @Consume(QUEUES.itemBulk)
  onBulkChange(event: CatalogueChanged): Promise<void> {
    return this.invalidate(event);
  }

  private invalidate({ skuIds, siblingIds, everything, probe }: CatalogueChanged): Promise<void> {
    // Invalidating a probe's id returns it to the `ProbeWorker` that sent it, on whichever instance that is.
    if (probe) return this.cache.invalidate([probe]);
    return this.cache.invalidate(everything ? 'all' : [...skuIds, ...siblingIds].map(String));
  }
}
