import { LOG_READ_TTL_MS } from '@huojia/platform/redis';
import { Injectable } from '@nestjs/common';
import { OnEvent } from '@nestjs/event-emitter';
import { setImmediate } from 'node:timers/promises';
import { INDEX_WRITES_MISSED, INDEX_WRITTEN } from '../events/index-written.event';
import { BRANDS, CATEGORIES, LISTED_VALUES } from './columns/term-fields';
import { GoodsIndices, type IndexInService } from './goods-indices';

/**
 * The index as searches see it. Asking Redis whether it has changed takes longer than most searches, so one answer
 * serves for as long as one read of the invalidation log does, which a shelf call already waits out. An "index
 * written" event ends that time, so that no result is cached as newer than it is.
 */
@Injectable()
export class SearchableIndex {
  private latest?: { index: IndexInService; expiresAt: number };
  private writesHeard = 0;

  constructor(private readonly indices: GoodsIndices) {}

  @OnEvent(INDEX_WRITTEN)
  @OnEvent(INDEX_WRITES_MISSED)
  onIndexWritten(): void {
    this.latest = undefined;
    this.writesHeard += 1;
  }

  async load(): Promise<IndexInService> {
    const now = performance.now();
    if (this.latest && now < this.latest.expiresAt) return this.latest.index;
    const { writesHeard } = this;
    const index = await this.indices.loadIndexInService();
    if (writesHeard === this.writesHeard) this.latest = { index, expiresAt: now + LOG_READ_TTL_MS };
    return index;
  }

  /** Builds the columns that every search needs, so that the first shopper after a start does not wait for them. */
  async prepare(): Promise<void> {
    for (const { columns } of await this.indices.loadSegments()) {
      if (columns.has(LISTED_VALUES)) continue;
      for (const field of CATEGORIES) columns.terms(field);
      columns.terms(BRANDS);
      columns.terms(LISTED_VALUES);
      await setImmediate();
    }
  }
}
