import { Rejection, type Pending, type SkuId, type SkuRevision } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ProductClient } from '@huojia/platform/clients';
import { currentLanguage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { wordUnindexable } from '../../engine/error-details';
import { UNINDEXABLE_REVISION } from '../../engine/index-store';
import { SearchEngine } from '../../engine/search-engine';
import { JobRepository } from '../jobs/job.repository';
import { IndexRefresher } from '../write/index-refresher';
import { IndexWriter } from '../write/index-writer';
import { ShopperLoad } from './shopper-load';

const POLL_MS = 100;

/**
 * Serves the callers that must know when search shows their change: the routes that put a SKU on or off the shelf, and
 * imports that wait for their goods.
 */
@Injectable()
export class ShelfService {
  private bulkIndexedAt = 0;
  private lastRebuildProgress?: number;

  constructor(
    private readonly catalogue: ProductClient,
    private readonly writer: IndexWriter,
    private readonly refresher: IndexRefresher,
    private readonly engine: SearchEngine,
    private readonly jobs: JobRepository,
    private readonly shoppers: ShopperLoad,
  ) {}

  /** Puts a SKU on sale or takes it off, and resolves when every search, cached or not, shows that. */
  async setShelfState(skuId: SkuId, onSale: boolean): Promise<null | Rejection> {
    if (!(await this.catalogue.setShelfState(skuId, onSale))) {
      return new Rejection(
        (await this.catalogue.price(skuId)) === null
          ? problem('searchShelf.noSku', { skuId }, 'skuId')
          : problem('searchShelf.unpriced', { skuId }, 'price'),
      );
    }
    const { entries, unindexable } = await this.writer.indexSkus([skuId]);
    if (unindexable[0])
      return new Rejection(
        problem('searchShelf.unindexable', { skuId, detail: unindexable[0].reason }, 'skuId'),
      );
    await this.refresher.refreshNow();
    if (await this.areSearchable(entries)) return null;

    // This instance could not write the index in service. It waits for another to do so, until the request's deadline.
    do await sleep(POLL_MS);
    while (!(await this.areSearchable(entries)));
    await this.refresher.refreshNow();
    return null;
  }

  /** Lets a waiting import see that bulk work is still moving. */
  recordBulkProgress(): void {
    this.bulkIndexedAt = Date.now();
  }

  /**
   * Returns the SKUs that search does not yet show at the given revision.
   * @param hasMore whether the caller will ask about other SKUs before it searches
   */
  async findPending(skus: readonly SkuRevision[], hasMore = false): Promise<Pending> {
    const revisions =
      skus.length > 0
        ? await this.engine.findSearchableRevisions(skus.map(({ id }) => id))
        : new Map<SkuId, number>();
    const skuIds = skus.filter((sku) => !isSearchable(sku, revisions)).map(({ id }) => id);
    if (skuIds.length > 0) await this.recordRebuildProgress();
    // The caller is about to search for these SKUs, and so far only one replica of each shard is known to show them.
    else if (!hasMore) await this.refresher.refreshNow();
    // Indexing these again shows whether the caller's change has fixed them, and otherwise what is wrong.
    const { unindexable } = await this.writer.indexSkus(
      skuIds.filter((id) => revisions.get(id) === UNINDEXABLE_REVISION),
    );
    return {
      skuIds,
      unindexable: unindexable.map((sku) => wordUnindexable(sku, currentLanguage())),
      bulkIndexedAt: this.bulkIndexedAt,
      shouldPause: this.shoppers.shouldPause(),
    };
  }

  private async areSearchable(skus: readonly SkuRevision[]): Promise<boolean> {
    const revisions = await this.engine.findSearchableRevisions(skus.map(({ id }) => id));
    return skus.every((sku) => isSearchable(sku, revisions));
  }

  /** A rebuild counts as bulk work, because SKUs that an import left unchanged reach a new index only through it. */
  private async recordRebuildProgress(): Promise<void> {
    const progress = (await this.jobs.findCurrentRebuild())?.done;
    if (progress !== this.lastRebuildProgress) this.recordBulkProgress();
    this.lastRebuildProgress = progress;
  }
}

function isSearchable({ id, revision }: SkuRevision, revisions: ReadonlyMap<SkuId, number>): boolean {
  return (revisions.get(id) ?? -Infinity) >= revision;
}
