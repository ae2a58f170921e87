import { ProductClient } from '@huojia/clients';
import { Refusal, type Pending, type SkuId, type SkuRevision } from '@huojia/model';
import { Injectable } from '@nestjs/common';
import { SearchEngine } from '../engine/search-engine';
import { RefreshService } from './refresh.service';
import { Visibility } from './visibility';

/** For callers that must know when search shows a change. */
@Injectable()
export class ShelfService {
  private bulkIndexedAt = 0;

  constructor(
    private readonly catalogue: ProductClient,
    private readonly index: RefreshService,
    private readonly engine: SearchEngine,
    private readonly visibility: Visibility,
  ) {}

  async setShelfState(skuId: SkuId, onSale: boolean): Promise<null | Refusal> {
    if (!(await this.catalogue.setShelfState(skuId, onSale)))
      return new Refusal(`skuId: there is no SKU ${skuId}`);
    await this.index.refresh([skuId]);
    await this.visibility.showNow();
    return null;
  }

  noteBulkIndexed(): void {
    this.bulkIndexedAt = Date.now();
  }

  async notYetShown(skus: readonly SkuRevision[]): Promise<Pending> {
    const shown = await this.engine.visibleRevisions(skus.map(({ id }) => id));
    const waiting = skus.filter(({ id, revision }) => (shown.get(id) ?? -1) < revision);
    // The caller is about to search for them, and so far only one copy of each shard is known to show them.
    if (waiting.length === 0) await this.visibility.showNow();
    return { skuIds: waiting.map(({ id }) => id), bulkIndexedAt: this.bulkIndexedAt };
  }
}
