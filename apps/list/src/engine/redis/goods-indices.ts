import { SEARCH } from '@huojia/platform/elasticsearch';
import { RedisConnection } from '@huojia/platform/redis';
import { DependencyUnavailableError, SETTINGS } from '@huojia/platform/runtime';
import { RedisIndex, type LiveSegment, type Segment } from '@huojia/search/redis-index';
import { Inject, Injectable } from '@nestjs/common';
import { range } from 'es-toolkit';
import type { Settings } from '../../settings';
import type { Completeness, IndexInfo } from '../index-store';
import type { LoadedSegment } from './columns/loaded-segment';
import { SegmentColumns } from './columns/segment-columns';
import { Dictionaries } from './columns/term-dictionary';
import type { StoredFields } from './to-document';

export const INDEX_REDIS = Symbol('Redis connection of the index');

// Besides the names of the indices, the registry has these three fields.
const IN_SERVICE = '#in-service';
/** Names the index in service while that index may lack goods. */
const PARTIAL = '#partial';
/** Holds the server's run id, which changes with a restart or a failover. */
const SERVER = '#server';

export interface IndexInService {
  segments: LoadedSegment[];
  isPartial: boolean;
}

/** Opens and registers the shop's indices in Redis. Segments are immutable, so each is loaded and decoded only once. */
@Injectable()
export class GoodsIndices {
  private readonly keyPrefix: string;
  /** The key of a hash whose fields are the names of the indices. */
  private readonly registryKey: string;
  private readonly opened = new Map<string, RedisIndex>();
  private readonly decoded = new WeakMap<Segment, Pick<LoadedSegment, 'stored' | 'columns'>>();
  private readonly dictionaries = new WeakMap<RedisIndex, Dictionaries>();

  constructor(
    @Inject(INDEX_REDIS) private readonly redis: RedisConnection,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.keyPrefix = `huojia:{${settings.SEARCH_INDEX}}:`;
    this.registryKey = `${this.keyPrefix}indices`;
  }

  withIndex<T>(name: string, work: (index: RedisIndex) => Promise<T>): Promise<T> {
    return this.call(() => work(this.open(name)));
  }

  /** The segments include everything that was written before this call. By default they are of the index in service. */
  async loadSegments(name?: string): Promise<LoadedSegment[]> {
    if (name === undefined) return (await this.loadIndexInService()).segments;
    const { segments, index } = await this.withIndex(name, async (index) => ({
      ...(await index.loadAll()),
      index,
    }));
    return segments.map((segment) => this.decode(segment, index));
  }

  async loadIndexInService(): Promise<IndexInService> {
    const { segments, isPartial, index } = await this.call(async (client) => {
      const [name, partial] = await client.hmget(this.registryKey, IN_SERVICE, PARTIAL);
      if (!name) throw new Error('There is no index yet');
      const index = this.open(name);
      return { ...(await index.loadAll()), isPartial: partial === name, index };
    });
    return { segments: segments.map((segment) => this.decode(segment, index)), isPartial };
  }

  list(): Promise<IndexInfo[]> {
    return this.call(async (client) => {
      const registry = await client.hgetall(this.registryKey);
      const registered = Object.keys(registry).filter((name) => !name.startsWith('#'));
      const exists = await Promise.all(registered.map((name) => client.exists(this.keyPrefix + name)));
      const names = registered.filter((_, position) => exists[position]);
      for (const name of this.opened.keys()) if (!names.includes(name)) this.opened.delete(name);
      return names.map((name) => ({
        name,
        inService: registry[IN_SERVICE] === name,
        isPartial: registry[PARTIAL] === name,
      }));
    });
  }

  create(name: string): Promise<void> {
    return this.call(async (client) => {
      await client.hset(this.registryKey, name, '');
      await this.open(name).create();
    });
  }

  async putInService(name: string, completeness: Completeness): Promise<void> {
    // The index is loaded first, so that this instance's next search does not wait for it.
    await this.loadSegments(name);
    await this.call((client) =>
      client.hset(this.registryKey, IN_SERVICE, name, PARTIAL, completeness === 'partial' ? name : ''),
    );
  }

  drop(name: string): Promise<void> {
    return this.call(async (client) => {
      await this.open(name).drop();
      await client.hdel(this.registryKey, name);
    });
  }

  /** Returns true once after each restart or failover of Redis. */
  hasServerChanged(): Promise<boolean> {
    return this.call(async (client) => {
      const recorded = await client.hget(this.registryKey, SERVER);
      const { runId } = this.redis;
      if (recorded !== runId) await client.hset(this.registryKey, SERVER, runId);
      return recorded !== null && recorded !== runId;
    });
  }

  private open(name: string): RedisIndex {
    const index = this.opened.get(name) ?? new RedisIndex(this.redis.client, this.keyPrefix + name);
    this.opened.set(name, index);
    return index;
  }

  private decode({ segment, tombstones, liveCount }: LiveSegment, index: RedisIndex): LoadedSegment {
    let decoded = this.decoded.get(segment);
    if (!decoded) {
      const dictionaries = this.dictionaries.get(index) ?? new Dictionaries();
      this.dictionaries.set(index, dictionaries);
      const stored = range(segment.header.size).map((doc) => segment.record(doc)[1] as StoredFields);
      decoded = { stored, columns: new SegmentColumns(stored, dictionaries) };
      this.decoded.set(segment, decoded);
    }
    return { segment, tombstones, liveCount, stored: decoded.stored, columns: decoded.columns };
  }

  /** Reports an outage of this connection as one of the search engine, and not of Redis. */
  private call<T>(work: (client: RedisConnection['client']) => Promise<T>): Promise<T> {
    return this.redis.call(work).catch((error: unknown) => {
      throw new DependencyUnavailableError(
        SEARCH,
        error instanceof DependencyUnavailableError ? error.cause : error,
      );
    });
  }
}
