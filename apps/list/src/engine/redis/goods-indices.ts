import { SEARCH } from '@huojia/platform/elasticsearch';
import { RedisConnection } from '@huojia/platform/redis';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { RedisIndex, type LiveSegment, type Segment } from '@huojia/search/redis-index';
import { range } from 'es-toolkit';
import type { Settings } from '../../settings';
import type { Completeness, IndexInfo } from '../index-store';
import type { Stored } from './to-document';

const IN_SERVICE = '#in-service';
/** Names the index in service while it may lack goods. */
const PARTIAL = '#partial';
const SERVER = '#server';
/** A large segment is on its way for a while, and a merge keeps this process from listening. */
const SILENCE_MS = 10_000;

export interface Shelf extends LiveSegment {
  /** By number. */
  stored: readonly Stored[];
}

const storedIn = new WeakMap<Segment, Stored[]>();

function toShelf(live: LiveSegment): Shelf {
  const { segment } = live;
  const stored =
    storedIn.get(segment) ?? range(segment.header.size).map((number) => segment.record(number)[1] as Stored);
  storedIn.set(segment, stored);
  return { ...live, stored };
}

/** The shop's indices in Redis. Segments never change, so this process keeps them, and asks only what is new. */
export class GoodsIndices {
  private readonly redis: RedisConnection;
  private readonly prefix: string;
  /** A hash of the indices' names, with the fields above. */
  private readonly register: string;
  private readonly opened = new Map<string, RedisIndex>();

  constructor(settings: Settings) {
    this.redis = new RedisConnection(settings.REDIS_URL, { socketTimeoutMs: SILENCE_MS });
    this.prefix = `huojia:{${settings.SEARCH_INDEX}}:`;
    this.register = `${this.prefix}indices`;
  }

  onModuleInit(): void {
    this.redis.onModuleInit();
  }

  onApplicationShutdown(): void {
    this.redis.onApplicationShutdown();
  }

  use<T>(name: string, work: (index: RedisIndex) => Promise<T>): Promise<T> {
    return this.call(() => work(this.open(name)));
  }

  /** All that was written before this call. By default, of the index in service. */
  async shelves(name?: string): Promise<Shelf[]> {
    if (name === undefined) return (await this.inService()).shelves;
    return (await this.use(name, (index) => index.loadAll())).segments.map(toShelf);
  }

  async inService(): Promise<{ shelves: Shelf[]; isPartial: boolean }> {
    const { segments, isPartial } = await this.call(async (client) => {
      const [name, partial] = await client.hmget(this.register, IN_SERVICE, PARTIAL);
      if (!name) throw new Error('There is no index yet');
      return { ...(await this.open(name).loadAll()), isPartial: partial === name };
    });
    return { shelves: segments.map(toShelf), isPartial };
  }

  list(): Promise<IndexInfo[]> {
    return this.call(async (client) => {
      const register = await client.hgetall(this.register);
      const registered = Object.keys(register).filter((name) => !name.startsWith('#'));
      const exist = await Promise.all(registered.map((name) => client.exists(this.prefix + name)));
      const names = registered.filter((_, place) => exist[place]);
      for (const name of this.opened.keys()) if (!names.includes(name)) this.opened.delete(name);
      return names.map((name) => ({
        name,
        inService: register[IN_SERVICE] === name,
        isPartial: register[PARTIAL] === name,
      }));
    });
  }

  create(name: string): Promise<void> {
    return this.call(async (client) => {
      await client.hset(this.register, name, '');
      await this.open(name).create();
    });
  }

  async putInService(name: string, completeness: Completeness): Promise<void> {
    // Read first, so that this copy's next search does not wait for it.
    await this.shelves(name);
    await this.call((client) =>
      client.hset(this.register, IN_SERVICE, name, PARTIAL, completeness === 'partial' ? name : ''),
    );
  }

  drop(name: string): Promise<void> {
    return this.call(async (client) => {
      await this.open(name).drop();
      await client.hdel(this.register, name);
    });
  }

  hasServerChanged(): Promise<boolean> {
    return this.call(async (client) => {
      const [before, now] = [await client.hget(this.register, SERVER), this.redis.runId];
      if (before !== now) await client.hset(this.register, SERVER, now);
      return before !== null && before !== now;
    });
  }

  private open(name: string): RedisIndex {
    const index = this.opened.get(name) ?? new RedisIndex(this.redis.client, this.prefix + name);
    this.opened.set(name, index);
    return index;
  }

  private call<T>(work: (client: RedisConnection['client']) => Promise<T>): Promise<T> {
    return this.redis.call(work).catch((error: unknown) => {
      throw new DependencyUnavailableError(
        SEARCH,
        error instanceof DependencyUnavailableError ? error.cause : error,
      );
    });
  }
}
