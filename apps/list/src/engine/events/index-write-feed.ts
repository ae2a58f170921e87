import type { InvalidatedKeys, InvalidationChannel } from '@huojia/platform/cache';
import { WorkerRegistry } from '@huojia/platform/nest';
import { InvalidationLog, LOG_READ_TTL_MS, RedisConnection } from '@huojia/platform/redis';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { EventEmitter2 } from '@nestjs/event-emitter';
import { setTimeout as sleep } from 'node:timers/promises';
import { IndexStateRepository } from '../state/index-state.repository';
import {
  INDEX_WRITES_MISSED,
  INDEX_WRITTEN,
  MAX_STALENESS_MS,
  parseWrite,
  serialiseWrite,
  type IndexWrite,
} from './index-written.event';
import { VersionTracker } from './version-tracker';

export const FEED_REDIS = Symbol('Redis connection of the index write feed');
const POLL_MS = 200;

/**
 * Carries the "index written" event from the instance that wrote to every instance, itself included. The indexer
 * publishes writes to a log in Redis. Each instance reads that log and emits them locally, so listeners need not know
 * which process wrote. The last version in MySQL reveals any write that the log did not deliver.
 */
@Injectable()
export class IndexWriteFeed {
  /** Calling `log.isUpToDate()` reads the new entries, so a listener can make sure that it has the latest events. */
  readonly log: InvalidationChannel;
  private readonly versions = new VersionTracker();

  constructor(
    @Inject(FEED_REDIS) redis: RedisConnection,
    private readonly state: IndexStateRepository,
    private readonly events: EventEmitter2,
    workers: WorkerRegistry,
  ) {
    this.log = new InvalidationLog(redis, workers, 'search', { mode: 'on-demand' });
    this.log.subscribe((entries) => this.receive(entries));
    workers.register('Following writes to the index', POLL_MS, () => this.poll());
  }

  /** Every write up to this version has been emitted here, or reported as missed. */
  get completeUpTo(): number {
    return this.versions.completeUpTo;
  }

  /** Every write that began before this time, by `performance.now()`, has been emitted here or reported as missed. */
  get completeAsOf(): number {
    return this.versions.completeAsOf;
  }

  /** Call it only when the writes are searchable. */
  async publish(writes: readonly IndexWrite[]): Promise<void> {
    if (writes.length === 0 || (await this.append(writes))) return;
    // Other instances may already have given up on these versions. Taking one more, which is never published, makes
    // them see a gap in the sequence and stop trusting their caches.
    await this.state.takeVersion().catch(ignoreOutage);
  }

  /**
   * Publishes that anything may have changed, and resolves when no instance can serve a result from before.
   * @param change runs after the version is taken, so that it is noticed even if this instance dies halfway through
   */
  async publishBarrier(change?: () => Promise<void>): Promise<void> {
    const { version, previousVersion } = await this.state.takeVersion();
    await change?.();
    const isPublished = await this.append([{ version, previousVersion }]);
    // A timer may fire a millisecond early.
    await sleep(1 + (isPublished ? LOG_READ_TTL_MS : MAX_STALENESS_MS));
  }

  /** Returns false while Redis is down. */
  private async append(writes: readonly IndexWrite[]): Promise<boolean> {
    if (await this.log.publish(writes.map(serialiseWrite)).then(() => true, ignoreOutage)) return true;
    this.events.emit(INDEX_WRITES_MISSED, 0);
    return false;
  }

  private receive(entries: InvalidatedKeys): void {
    if (entries === 'all') {
      this.events.emit(INDEX_WRITES_MISSED, 0);
      return;
    }
    for (const write of entries.map(parseWrite)) {
      this.events.emit(INDEX_WRITTEN, write);
      this.versions.recordReceived(write.previousVersion, write.version);
    }
  }

  private async poll(): Promise<void> {
    const polledAt = performance.now();
    const [{ version }] = await Promise.all([this.state.get(), this.log.isUpToDate()]);
    const hasGivenUp = this.versions.recordLatest(version, polledAt);
    if (hasGivenUp) this.events.emit(INDEX_WRITES_MISSED, this.versions.completeUpTo);
  }
}
