import { Rejection, type Pending, type SkuId, type SkuRevision } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { UNINDEXABLE } from '../engine/index-store';
import { SearchEngine } from '../engine/search-engine';
import { JobsRepository } from '../sync/jobs.repository';
import { RefreshService } from './refresh.service';
import { Visibility } from './visibility';

const POLL_MS = 100;

/** For callers that must know when search shows a change. */
@Injectable()
export class ShelfService {
  private bulkIndexedAt = 0;
  private rebuiltSoFar?: number;

  constructor(
    private readonly catalogue: ProductClient,
    private readonly index: RefreshService,
    private readonly engine: SearchEngine,
    private readonly visibility: Visibility,
    private readonly jobs: JobsRepository,
  ) {}

  async setShelfState(skuId: SkuId, onSale: boolean): Promise<null | Rejection> {
    if (!(await this.catalogue.setShelfState(skuId, onSale))) {
      return new Rejection(
        (await this.catalogue.price(skuId)) === null
          ? `skuId: there is no SKU ${skuId}`
          : `price: SKU ${skuId} has a price of 0, so it cannot go on sale. Give it a price first`,
      );
    }
    const { entries, unindexable } = await this.index.refresh([skuId]);
    if (unindexable[0])
      return new Rejection(`skuId: search cannot show SKU ${skuId}: ${unindexable[0].reason}`);
    await this.visibility.showNow();
    if (await this.areShown(entries)) return null;

    // This instance could not write the index in service. Unless another does in time, the request's deadline ends this.
    do await sleep(POLL_MS);
    while (!(await this.areShown(entries)));
    await this.visibility.showNow();
    return null;
  }

  noteBulkIndexed(): void {
    this.bulkIndexedAt = Date.now();
  }

  async notYetShown(skus: readonly SkuRevision[]): Promise<Pending> {
    const shown = await this.engine.visibleRevisions(skus.map(({ id }) => id));
    const skuIds = skus.filter((sku) => !isShown(sku, shown)).map(({ id }) => id);
    // The caller is about to search for them, and so far only one copy of each shard is known to show them.
    if (skuIds.length === 0) await this.visibility.showNow();
    else await this.noteRebuildProgress();
    // Another try tells whether the caller's change has mended these, and otherwise what is wrong.
    const { unindexable } = await this.index.refresh(skuIds.filter((id) => shown.get(id) === UNINDEXABLE));
    return { skuIds, unindexable, bulkIndexedAt: this.bulkIndexedAt };
  }

  private async areShown(skus: readonly SkuRevision[]): Promise<boolean> {
    const shown = await this.engine.visibleRevisions(skus.map(({ id }) => id));
    return skus.every((sku) => isShown(sku, shown));
  }

  /** SKUs that an import left unchanged reach a new index only when the rebuild comes to them. */
  private async noteRebuildProgress(): Promise<void> {
    const done = (await this.jobs.currentRebuild())?.done;
    if (done !== this.rebuiltSoFar) this.noteBulkIndexed();
    this.rebuiltSoFar = done;
  }
}

function isShown({ id, revision }: SkuRevision, shown: ReadonlyMap<SkuId, number>): boolean {
  return (shown.get(id) ?? -Infinity) >= revision;
}
