import type { SkuId } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { IndexStore } from '../../engine/index-store';
import { IndexStateRepository } from '../../engine/state/index-state.repository';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { HotScoreRepository } from '../hot-score/hot-score.repository';
import { BatchComparison, type Difference } from './batch-comparison';

/**
 * Compares documents with the catalogue for the audit. One comparison cannot tell drift from a change that is still on
 * its way to the index, so `findPersisting` checks each difference again.
 */
@Injectable()
export class IndexComparer {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly hotScores: HotScoreRepository,
    private readonly state: IndexStateRepository,
    private readonly merchandising: MerchandisingCache,
    private readonly store: IndexStore,
  ) {}

  async load(skuIds: readonly SkuId[]): Promise<BatchComparison> {
    const [snapshots, scores, { dictionaryVersion }] = await Promise.all([
      this.catalogue.snapshots(skuIds),
      this.hotScores.findBySkuIds(skuIds),
      this.state.get(),
    ]);
    const { dictionary } = await this.merchandising.getDictionary(dictionaryVersion);
    return new BatchComparison(snapshots, scores, { dictionary, version: dictionaryVersion }, this.store);
  }

  /** Returns the differences that remain although their source has not changed. Pass at most `MAX_BATCH_SKUS`. */
  async findPersisting(index: string, earlier: readonly Difference[]): Promise<Difference[]> {
    // The index is read first. If it were read second, it could hold a change that the catalogue's response lacks.
    const stored = await this.store.getStored(index, uniq(earlier.map(({ key }) => key)));
    const comparison = await this.load(earlier.flatMap(({ id }) => id ?? []));
    const { differences } = await comparison.compare(stored);
    const current = [...differences, ...comparison.findMissing().differences];
    const known = new Set(earlier.map(({ key, sourceHash }) => `${key} ${sourceHash}`));
    return current.filter(({ key, sourceHash }) => known.has(`${key} ${sourceHash}`));
  }
}
