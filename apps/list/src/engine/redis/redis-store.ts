import { MAX_BATCH_SKUS, type SkuId, type Unindexable } from '@huojia/contracts';
import { WorkerRegistry } from '@huojia/platform/nest';
import { SETTINGS } from '@huojia/platform/runtime';
import {
  MAX_SEGMENT_DOCUMENTS,
  SegmentBuilder,
  type EncodedSegment,
  type SegmentData,
} from '@huojia/search/redis-index';
import type { Dictionary } from '@huojia/search/text';
import { Inject, Injectable } from '@nestjs/common';
import { chunk, sumBy } from 'es-toolkit';
import type { Settings } from '../../settings';
import { AnalysisRunner } from '../analysis-runner';
import {
  CHECKPOINT_ID,
  newIndexName,
  skuIdOf,
  type Completeness,
  type DocumentComparison,
  type IndexEntry,
  type IndexInfo,
  type IndexStore,
  type StoredEntry,
  type VersionedDictionary,
} from '../index-store';
import { GoodsIndices } from './goods-indices';
import { toStoredEntry, type StoredFields } from './to-document';

const MERGE_POLL_MS = 250;

/** Manages the indices in Redis. Each write adds a segment, and a worker merges the segments. */
@Injectable()
export class RedisStore implements IndexStore {
  /** Each instance merges the indices that it has written to. */
  private readonly unmerged = new Set<string>();

  constructor(
    private readonly indices: GoodsIndices,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly analysis: AnalysisRunner,
    workers: WorkerRegistry,
  ) {
    workers.register('Merging segments', MERGE_POLL_MS, () => this.mergeNext());
  }

  /** Redis has no mapping, so it rejects no document, and an index of an older schema accepts the current format. */
  async replace(
    indices: readonly string[],
    entries: readonly IndexEntry[],
    version: number,
    { dictionary, version: dictionaryVersion }: VersionedDictionary,
  ): Promise<Unindexable[]> {
    for (const batch of chunk(entries, MAX_SEGMENT_DOCUMENTS)) {
      const input = { entries: batch, dictionaryVersion };
      const segment = await this.analysis.run('buildSegment', input, batch.length, dictionary);
      await Promise.all(
        indices.map((name) => this.indices.withIndex(name, (index) => index.write(segment, version))),
      );
    }
    for (const name of indices) this.unmerged.add(name);
    return [];
  }

  async saveCheckpoint(name: string, checkpoint: number): Promise<void> {
    const builder = new SegmentBuilder();
    builder.add({
      id: String(CHECKPOINT_ID),
      terms: {},
      stored: { id: CHECKPOINT_ID, revision: checkpoint },
    });
    await this.indices.withIndex(name, (index) => index.write(builder.build(), checkpoint));
    this.unmerged.add(name);
  }

  async getCheckpoint(name: string): Promise<number> {
    const [checkpoint = 0] = await this.indices.withIndex(name, (index) =>
      index.getVersions([String(CHECKPOINT_ID)]),
    );
    return checkpoint;
  }

  /** A write is searchable at once, so there is nothing to refresh. */
  refresh(): Promise<void> {
    return Promise.resolve();
  }

  async *scan(index: string, after = 0, upTo?: SkuId): AsyncIterable<StoredEntry[]> {
    const entries = await this.findStored(index, (key, stored) => {
      const id = skuIdOf(key, stored?.id);
      return id === undefined ? upTo === undefined : id > after && id <= (upTo ?? id);
    });
    yield* chunk(entries, MAX_BATCH_SKUS);
  }

  getStored(index: string, keys: readonly string[]): Promise<StoredEntry[]> {
    const wanted = new Set(keys);
    return this.findStored(index, (key) => wanted.has(key));
  }

  diff(comparisons: readonly DocumentComparison[], dictionary: Dictionary): Promise<string[][]> {
    return this.analysis.run('diffRedis', comparisons, comparisons.length, dictionary);
  }

  async getEntries(index: string, skuIds: readonly SkuId[]): Promise<IndexEntry[]> {
    const wanted = new Set(skuIds);
    return (await this.indices.loadSegments(index))
      .flatMap(({ stored, tombstones }) => stored.filter(({ id }, doc) => !tombstones[doc] && wanted.has(id)))
      .map(({ id, revision, goods = null }) => ({ id, revision, goods }));
  }

  deleteDocuments(name: string, keys: readonly string[]): Promise<void> {
    return this.indices.withIndex(name, (index) => index.remove(keys));
  }

  listIndices(): Promise<IndexInfo[]> {
    return this.indices.list();
  }

  /** A restart or a failover can lose writes, because Redis syncs its file only once a second and its replicas lag. */
  mayHaveLostWrites(): Promise<boolean> {
    return this.indices.hasServerChanged();
  }

  /** Always false, because this process computes the scores, whatever the version of Redis. */
  predatesServerUpgrade(): Promise<boolean> {
    return Promise.resolve(false);
  }

  async createIndex(number: number): Promise<string> {
    const name = newIndexName(this.settings.SEARCH_INDEX, number);
    await this.indices.create(name);
    return name;
  }

  putInService(index: string, completeness: Completeness): Promise<void> {
    return this.indices.putInService(index, completeness);
  }

  dropIndex(index: string): Promise<void> {
    return this.indices.drop(index);
  }

  private async mergeNext(): Promise<boolean> {
    const [name] = this.unmerged;
    if (name === undefined) return false;
    this.unmerged.delete(name);
    const encode = (sources: readonly SegmentData[]): Promise<EncodedSegment> =>
      this.analysis.run(
        'mergeSegments',
        sources,
        sumBy(sources, ({ header }) => header.size),
      );
    if (await this.indices.withIndex(name, (index) => index.merge(encode))) this.unmerged.add(name);
    return this.unmerged.size > 0;
  }

  private async findStored(
    index: string,
    isWanted: (key: string, stored?: StoredFields) => boolean,
  ): Promise<StoredEntry[]> {
    const entries: StoredEntry[] = [];
    for (const { segment, tombstones, stored } of await this.indices.loadSegments(index)) {
      stored.forEach((document, doc) => {
        if (!tombstones[doc] && isWanted(segment.record(doc)[0], document))
          entries.push(toStoredEntry(segment, doc));
      });
    }
    return entries;
  }
}
