import { RedisConnection, type Script } from '@huojia/platform/redis';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { Settings } from '../settings';
import { COMPLETE, FILL, PUSH, READ } from './inbox-scripts';

const redisKeyOf = (readerId: string): string => `inbox:${readerId}`;

/** Keeps the newest post ids of each reader's feed in Redis. An inbox is only a cache, and is rebuilt from MySQL. */
@Injectable()
export class InboxesRepository {
  private readonly capacity: number;
  private readonly pushScript: Script<null>;
  private readonly readScript: Script<[state: number, postIds: string[]] | null>;
  private readonly fillScript: Script<null>;

  constructor(
    private readonly redis: RedisConnection,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.capacity = settings.FEED_INBOX_SIZE;
    this.pushScript = redis.defineScript('pushToInbox', PUSH);
    this.readScript = redis.defineScript('readInbox', READ);
    this.fillScript = redis.defineScript('fillInbox', FILL);
  }

  /** Each inbox gets its own command, since in a cluster they are on different nodes. The commands are pipelined. */
  async push(postId: number, readerIds: readonly string[]): Promise<void> {
    await Promise.all(readerIds.map((id) => this.pushScript([redisKeyOf(id)], this.capacity, postId)));
  }

  /**
   * Returns undefined if the page reaches past the end of a truncated inbox.
   * @param load reads the newest ids of the reader's whole feed, when the inbox must be rebuilt
   */
  async listNewestIds(
    reader: { id: string; followsVersion: number },
    beforeId: number,
    limit: number,
    load: (capacity: number) => Promise<number[]>,
  ): Promise<number[] | undefined> {
    const keys = [redisKeyOf(reader.id)];
    // The run id is part of the marker, because a Redis that has restarted may have lost pushes.
    const marker = `#${this.redis.runId.slice(0, 12)}:${reader.followsVersion}`;
    const temporaryMarker = `?${randomUUID()}`;
    const cached = await this.readScript(keys, marker, temporaryMarker, beforeId, limit);
    if (cached) {
      const [state, page] = cached;
      return state === COMPLETE || page.length === limit ? page.map(Number) : undefined;
    }

    const ids = await load(this.capacity);
    await this.fillScript(keys, this.capacity, temporaryMarker, marker, ...ids);
    const page = ids.filter((id) => id < beforeId).slice(0, limit);
    return ids.length < this.capacity || page.length === limit ? page : undefined;
  }
}
