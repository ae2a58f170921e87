import type { SkuId, SkuSnapshot } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { Counter } from 'prom-client';
import { EmbeddingQueueRepository } from '../../embeddings/embedding-queue.repository';
import { IndexWriteFeed } from '../../engine/events/index-write-feed';
import { isRewrite } from '../../engine/events/index-written.event';
import { SCHEMA_VERSION } from '../../engine/fields';
import { IndexStore, schemaVersionOf, type IndexEntry } from '../../engine/index-store';
import { hasNewerSchema, IndexStateRepository } from '../../engine/state/index-state.repository';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { HotScoreRepository, type HotScore } from '../hot-score/hot-score.repository';
import { diffEntries } from './diff-entries';
import { HandoverRepository } from './handover.repository';
import { IndexRefresher } from './index-refresher';
import { findUnindexable, writeHidingUnindexable, type WriteResult } from './unindexable';

/** A write of more SKUs than this is bulk work, whoever asks for it. */
const MAX_EDIT_SKUS = 250;
/** Publishing exactly what changed costs a read of the old documents, which a burst of edits cannot afford. */
const MAX_COMPARED_SKUS = { urgent: 8, canWait: 100 };

const documentsWritten = new Counter({
  name: 'huojia_index_writes_total',
  help: 'Documents sent to the search engine',
});

interface IndexOptions {
  /** Writes only to this index, and only if it is still the live index or the one being built. */
  onlyIndex?: string;
  /** Lets cached results show the old goods until they are a second old. */
  canWait?: boolean;
}

/** Copies SKUs from the catalogue to the index. In whatever order its calls finish, the last commit wins. */
@Injectable()
export class IndexWriter {
  constructor(
    private readonly state: IndexStateRepository,
    private readonly catalogue: ProductClient,
    private readonly hotScores: HotScoreRepository,
    private readonly merchandising: MerchandisingCache,
    private readonly store: IndexStore,
    private readonly refresher: IndexRefresher,
    private readonly feed: IndexWriteFeed,
    private readonly handover: HandoverRepository,
    private readonly embeddingQueue: EmbeddingQueueRepository,
  ) {}

  /** Idempotent. The write becomes searchable, and its "index written" event is published, at the next refresh. */
  async indexSkus(skuIds: readonly SkuId[], { onlyIndex, canWait }: IndexOptions = {}): Promise<WriteResult> {
    if (skuIds.length === 0) return { entries: [], unindexable: [] };
    // Take the version before reading, so that the highest version has always seen the latest commit.
    const state = await this.state.takeVersion();
    const { version, previousVersion, liveIndex, nextIndex } = state;
    if (hasNewerSchema(state)) await this.handover.add(skuIds, version);
    // If no index is left to write, a rebuild is about to start, and will read these SKUs itself.
    const indices = [liveIndex, nextIndex]
      .filter((index) => index !== null)
      .filter((index) => schemaVersionOf(index) <= SCHEMA_VERSION && index === (onlyIndex ?? index));

    const readAfter = this.feed.completeUpTo;
    const [snapshots, scores, oldEntries] = await Promise.all([
      this.catalogue.snapshots(skuIds),
      this.hotScores.findBySkuIds(skuIds),
      onlyIndex === undefined ? this.readForComparison(liveIndex, skuIds, canWait) : undefined,
    ]);
    const dictionary = await this.merchandising.getDictionary(state.dictionaryVersion);
    const result = await writeHidingUnindexable(
      findUnindexable(snapshots),
      toEntries(skuIds, snapshots, scores, version),
      (entries) => this.store.replace(indices, entries, version, dictionary),
    );

    const changes = oldEntries && diffEntries(oldEntries, result.entries);
    const affectsSearches = onlyIndex === undefined || onlyIndex === liveIndex || !liveIndex;
    if (affectsSearches) {
      const compared = changes && { skuIds, readAfter };
      const lane = skuIds.length > MAX_EDIT_SKUS ? 'bulk' : 'edit';
      this.refresher.schedule(lane, [{ version, previousVersion, changes, compared, canWait }]);
    } else {
      await this.feed.publish([{ version, previousVersion, changes: [] }]);
    }
    // A write that is known to have changed only prices, stock or counts cannot have changed a text.
    if (state.embeddingModel !== null && (changes?.some(isRewrite) ?? true))
      await this.embeddingQueue.add(skuIds, version);
    documentsWritten.inc(result.entries.length * indices.length);
    return result;
  }

  /** Returns the entries as they are before the write, or undefined where a comparison is too costly or would mislead. */
  private async readForComparison(
    liveIndex: string | null,
    skuIds: readonly SkuId[],
    canWait = false,
  ): Promise<IndexEntry[] | undefined> {
    // In an index of another schema the write changes the terms too, which a comparison of the goods would miss.
    if (liveIndex === null || schemaVersionOf(liveIndex) !== SCHEMA_VERSION) return undefined;
    if (skuIds.length > MAX_COMPARED_SKUS[canWait ? 'canWait' : 'urgent']) return undefined;
    return this.store.getEntries(liveIndex, skuIds);
  }
}

function toEntries(
  skuIds: readonly SkuId[],
  snapshots: readonly SkuSnapshot[],
  scores: ReadonlyMap<SkuId, HotScore>,
  version: number,
): IndexEntry[] {
  const snapshotsById = new Map(snapshots.map((snapshot) => [snapshot.id, snapshot]));
  return skuIds.map((id) => {
    // A revision is an update time, which a deleted SKU lacks. The version is used, as it too is in microseconds.
    const { revision, goods } = snapshotsById.get(id) ?? { revision: version, goods: null };
    return { id, revision, goods: goods && { ...goods, hotScore: scores.get(id)?.score ?? 0 } };
  });
}
