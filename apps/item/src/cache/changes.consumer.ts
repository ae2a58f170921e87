import type { CatalogueChanged } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { Controller } from '@nestjs/common';
import { PageCache } from './page-cache';

@Controller()
export class ChangesConsumer {
  constructor(private readonly pages: PageCache) {}

  @Consume(QUEUES.itemEdits)
  onEdit({ skuIds, siblingIds, everything, probe }: CatalogueChanged): Promise<void> {
    if (probe) return this.pages.invalidate([probe]);
    return this.pages.invalidate(everything ? 'all' : [...skuIds, ...siblingIds].map(String));
  }

  @Consume(QUEUES.itemBulk)
  onBulkChange(event: CatalogueChanged): Promise<void> {
    return this.onEdit(event);
  }
}
