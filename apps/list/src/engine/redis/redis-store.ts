import { MAX_BATCH_SKUS, type SkuId, type Unindexable } from '@huojia/contracts';
import { WorkerRegistry } from '@huojia/platform/nest';
import { MAX_SEGMENT_DOCUMENTS, SegmentBuilder } from '@huojia/search/redis-index';
import type { OnApplicationBootstrap } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import type { Settings } from '../../settings';
import {
  CHECKPOINT_ID,
  IndexStore,
  LAYOUT,
  skuIdOf,
  type Completeness,
  type IndexEntry,
  type IndexInfo,
  type StoredEntry,
  type VersionedDictionary,
} from '../index-store';
import { GoodsIndices } from './goods-indices';
import { toDocument, toStoredEntry, type Stored } from './to-document';

const MERGE_POLL_MS = 250;

export class RedisStore extends IndexStore implements OnApplicationBootstrap {
  /** Each copy merges the indices that it has written to. */
  private readonly unmerged = new Set<string>();

  constructor(
    private readonly redis: GoodsIndices,
    private readonly settings: Settings,
    private readonly workers: WorkerRegistry,
  ) {
    super();
  }

  onApplicationBootstrap(): void {
    this.workers.register('Merging segments', MERGE_POLL_MS, async () => {
      const [name] = this.unmerged;
      if (name === undefined) return false;
      this.unmerged.delete(name);
      if (await this.redis.use(name, (index) => index.merge())) this.unmerged.add(name);
      return this.unmerged.size > 0;
    });
  }

  /** Redis has no schema, so it refuses no document, and an index of an older schema takes today's as they are. */
  async replace(
    indices: readonly string[],
    entries: readonly IndexEntry[],
    ticket: number,
    dictionary: VersionedDictionary,
  ): Promise<Unindexable[]> {
    for (const batch of chunk(entries, MAX_SEGMENT_DOCUMENTS)) {
      const builder = new SegmentBuilder();
      for (const entry of batch) builder.add(toDocument(entry, dictionary));
      const segment = builder.build();
      await Promise.all(indices.map((name) => this.redis.use(name, (index) => index.write(segment, ticket))));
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
    await this.redis.use(name, (index) => index.write(builder.build(), checkpoint));
    this.unmerged.add(name);
  }

  async checkpointOf(name: string): Promise<number> {
    const [checkpoint = 0] = await this.redis.use(name, (index) =>
      index.getVersions([String(CHECKPOINT_ID)]),
    );
    return checkpoint;
  }

  /** A write is visible at once. */
  makeVisible(): Promise<void> {
    return Promise.resolve();
  }

  async *entriesBetween(index: string, after = 0, upTo?: SkuId): AsyncIterable<StoredEntry[]> {
    const entries = await this.entriesWhere(index, (key, stored) => {
      const id = skuIdOf(key, stored?.id);
      return id === undefined ? upTo === undefined : id > after && id <= (upTo ?? id);
    });
    yield* chunk(entries, MAX_BATCH_SKUS);
  }

  entriesAt(index: string, keys: readonly string[]): Promise<StoredEntry[]> {
    const wanted = new Set(keys);
    return this.entriesWhere(index, (key) => wanted.has(key));
  }

  async goodsAt(index: string, skuIds: readonly SkuId[]): Promise<IndexEntry[]> {
    const wanted = new Set(skuIds);
    return (await this.redis.shelves(index))
      .flatMap(({ stored, tombstones: dead }) =>
        stored.filter(({ id }, number) => !dead[number] && wanted.has(id)),
      )
      .map(({ id, revision, goods = null }) => ({ id, revision, goods }));
  }

  remove(name: string, keys: readonly string[]): Promise<void> {
    return this.redis.use(name, (index) => index.remove(keys));
  }

  indices(): Promise<IndexInfo[]> {
    return this.redis.list();
  }

  /** Redis syncs its log once a second, and its replicas lag. */
  mayHaveLostWrites(): Promise<boolean> {
    return this.redis.hasServerChanged();
  }

  async create(number: number): Promise<string> {
    const name = `${this.settings.SEARCH_INDEX}-v${LAYOUT}-${number}`;
    await this.redis.create(name);
    return name;
  }

  putInService(index: string, completeness: Completeness): Promise<void> {
    return this.redis.putInService(index, completeness);
  }

  drop(index: string): Promise<void> {
    return this.redis.drop(index);
  }

  private async entriesWhere(
    index: string,
    isWanted: (key: string, stored?: Stored) => boolean,
  ): Promise<StoredEntry[]> {
    const entries: StoredEntry[] = [];
    for (const { segment, tombstones: dead, stored } of await this.redis.shelves(index)) {
      stored.forEach((document, number) => {
        if (!dead[number] && isWanted(segment.record(number)[0], document))
          entries.push(toStoredEntry(segment, number));
      });
    }
    return entries;
  }
}
