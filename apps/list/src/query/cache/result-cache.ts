import { Rejection } from '@huojia/contracts';
import { Cache } from '@huojia/platform/cache';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { OnEvent } from '@nestjs/event-emitter';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { IndexWriteFeed } from '../../engine/events/index-write-feed';
import {
  INDEX_WRITES_MISSED,
  INDEX_WRITTEN,
  MAX_STALENESS_MS,
  type IndexWrite,
} from '../../engine/events/index-written.event';
import type { ResultPage } from '../../events/identity/result-page';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import type { Settings } from '../../settings';
import { SemanticIndex } from '../semantic/semantic-index';
import { invalidates, type ResultDependencies } from './invalidates';
import { RecentWrites } from './recent-writes';

/** The TTL covers changes that have no event: scores that drift as the engine merges, and writes that bypass list. */
const TTL_MS = 300_000;
const MAX_CONCURRENT_SEARCHES = 64;
/** The memory that dependencies take as objects, for each character of their JSON. */
const DEPENDENCY_BYTES_PER_CHARACTER = 4;

export interface CacheableResult {
  /** The whole response body. */
  json: Buffer;
  /** What analytics records about a search. */
  matches?: { hasExactHit: boolean; matchesAsWritten: boolean };
  page?: ResultPage;
  dependencies: ResultDependencies;
}

interface Entry {
  /** Its JSON is deflated, to about a sixth of its size. */
  result: CacheableResult | Rejection;
  searchedAt: number;
  /** The entry is known to survive the writes up to this position in `RecentWrites`. */
  checkedUpTo: number;
  /** Set when new vectors or a write with `canWait` have invalidated it. It then lives until it is `MAX_STALENESS_MS` old. */
  isExpiring: boolean;
  /** A miss checks its entry before it waits for a slot and again after, and this spares it the second scan. */
  isInvalidated?: true;
}

/**
 * Caches searches and recommendations in this instance's memory. It listens for "index written", and before it serves an entry it
 * checks the entry against the writes that have come since. While writes may be missing, an entry lives for one second.
 */
@Injectable()
export class ResultCache {
  private readonly entries: Cache<Entry>;
  private readonly writes = new RecentWrites();

  constructor(
    private readonly feed: IndexWriteFeed,
    private readonly merchandising: MerchandisingCache,
    private readonly semantic: SemanticIndex,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    this.entries = new Cache({
      name: 'search',
      ttlMs: settings.SEARCH_CACHE ? TTL_MS : 0,
      strategy: 'single-flight',
      memory: { maxBytes: settings.CACHE_MEMORY_MB * 1e6, sizeOf },
      origin: { name: 'search', maxConcurrentLoads: MAX_CONCURRENT_SEARCHES },
      // This makes the cache fetch the latest events before a hit.
      invalidations: feed.log,
      isValid: (entry) => this.isValid(entry),
    });
  }

  @OnEvent(INDEX_WRITTEN)
  onIndexWritten(write: IndexWrite): void {
    this.writes.add(write);
  }

  @OnEvent(INDEX_WRITES_MISSED)
  onWritesMissed(upToVersion: number): void {
    this.writes.addUnknown(upToVersion);
  }

  /** Returns what `getOrLoad` would, if that needs no waiting. */
  peek(request: object): CacheableResult | Rejection | undefined {
    const entry = this.entries.peek(this.keyOf(request));
    return entry && mapJson(entry.result, inflateRawSync);
  }

  async getOrLoad(
    request: object,
    search: () => Promise<CacheableResult | Rejection>,
  ): Promise<CacheableResult | Rejection> {
    // The caller that runs the search keeps its result, and so need not inflate it again.
    let ownResult: CacheableResult | Rejection | undefined;
    const load = async (): Promise<Entry | undefined> => {
      const searchedAt = performance.now();
      const checkedUpTo = this.writes.position;
      ownResult = await search();
      if (!this.settings.SEARCH_CACHE) return undefined;
      return { result: mapJson(ownResult, deflate), searchedAt, checkedUpTo, isExpiring: false };
    };
    const entry = await this.entries.getOrLoad(this.keyOf(request), load);
    return ownResult ?? (entry ? mapJson(entry.result, inflateRawSync) : search());
  }

  private keyOf(request: object): string {
    // When a rule starts or ends, every key changes.
    const { version, rules } = this.merchandising.current();
    return `${version} ${rules.nextChangeAfter(Date.now())} ${JSON.stringify(request)}`;
  }

  private isValid(entry: Entry): boolean {
    const { result, searchedAt, checkedUpTo, isInvalidated } = entry;
    if (isInvalidated) return false;
    const writes = this.writes.since(checkedUpTo);
    const isInvalidatedBy =
      result instanceof Rejection || writes.length === 0
        ? () => true
        : invalidates(result.dependencies, this.merchandising.current().lexicon.dictionary);
    for (const { changes, canWait } of writes) {
      if (changes && !changes.some(isInvalidatedBy)) continue;
      if (!canWait) {
        entry.isInvalidated = true;
        return false;
      }
      entry.isExpiring = true;
    }
    entry.checkedUpTo = this.writes.position;
    const semantic = result instanceof Rejection ? undefined : result.dependencies.semantic;
    if (semantic && semantic.version !== this.semantic.version) entry.isExpiring = true;
    const knownValidAt = entry.isExpiring ? searchedAt : Math.max(searchedAt, this.feed.completeAsOf);
    return performance.now() < knownValidAt + MAX_STALENESS_MS;
  }
}

function sizeOf({ result }: Entry): number {
  if (result instanceof Rejection) return 0;
  return (
    result.json.length +
    DEPENDENCY_BYTES_PER_CHARACTER * JSON.stringify([result.dependencies, result.page]).length
  );
}

function mapJson(
  result: CacheableResult | Rejection,
  transform: (json: Buffer) => Buffer,
): CacheableResult | Rejection {
  return result instanceof Rejection ? result : { ...result, json: transform(result.json) };
}

/** The output is copied, because zlib returns a slice of a larger buffer, all of which would stay in memory. */
function deflate(json: Buffer): Buffer {
  return Buffer.from(new Uint8Array(deflateRawSync(json, { level: constants.Z_BEST_SPEED })).buffer);
}
