import { LockBusyError, LockLostError, Locks } from '@huojia/platform/lock';
import type { BatchOutcome, Outbox, Send } from '@huojia/platform/outbox';
import { RedisConnection } from '@huojia/platform/redis';
import { Injectable } from '@nestjs/common';
import { difference, sumBy } from 'es-toolkit';
import { streamKey } from './redis-keys';
import type { Buyer } from './reservation';

const LOCK_LEASE_MS = 2000;

export interface StreamEntry extends Buyer {
  entryId: string;
  /** In milliseconds, on Redis's clock. */
  acceptedAt: number;
  /** As the request gave it. An entry from an earlier release has none. */
  address?: string;
}

/** Called once for each sale that has entries. Its second argument is the sale's id. */
type SendEntries = Send<StreamEntry, number>;

/**
 * An outbox in Redis, made of one stream for each sale. The script that reserves a unit appends to the stream
 * atomically. Only the streams of sales that were marked as pending are read, so an idle service does not poll Redis.
 */
@Injectable()
export class ReservationOutbox implements Outbox<StreamEntry, number> {
  private readonly pendingSaleIds = new Set<number>();

  constructor(
    private readonly redis: RedisConnection,
    private readonly locks: Locks,
  ) {}

  /** Call it after a reservation. The reconciler calls it too, for entries left by an error or by a dead instance. */
  markPending(saleId: number): void {
    this.pendingSaleIds.add(saleId);
  }

  /** The limit applies to each sale. */
  async sendBatch(limit: number, send: SendEntries): Promise<BatchOutcome> {
    const saleIds = [...this.pendingSaleIds];
    this.pendingSaleIds.clear();
    const outcomes = await Promise.all(saleIds.map((saleId) => this.sendWithLock(saleId, limit, send)));
    return { sent: sumBy(outcomes, ({ sent }) => sent), hasMore: outcomes.some(({ hasMore }) => hasMore) };
  }

  /** The lock keeps several instances from sending the same entries, which would be harmless but wasteful. */
  private async sendWithLock(saleId: number, limit: number, send: SendEntries): Promise<BatchOutcome> {
    try {
      return await this.locks
        .token(`intents:${saleId}`, LOCK_LEASE_MS)
        .withLock(() => this.sendOldest(saleId, limit, send));
    } catch (error) {
      if (!(error instanceof LockBusyError || error instanceof LockLostError)) throw error;
      this.markPending(saleId);
      return { sent: 0, hasMore: false };
    }
  }

  private async sendOldest(saleId: number, limit: number, send: SendEntries): Promise<BatchOutcome> {
    const entries = await this.readOldest(saleId, limit);
    if (entries.length === 0) return { sent: 0, hasMore: false };
    const outcome = await send(entries, saleId);
    const sentIds = difference(entries, outcome?.unsent ?? []).map(({ entryId }) => entryId);
    if (sentIds.length > 0) await this.redis.call((client) => client.xdel(streamKey(saleId), ...sentIds));
    if (entries.length === limit || sentIds.length < entries.length) this.markPending(saleId);
    return { sent: sentIds.length, hasMore: sentIds.length === limit || outcome?.madeProgress === true };
  }

  private async readOldest(saleId: number, limit: number): Promise<StreamEntry[]> {
    const entries = await this.redis.call((client) =>
      client.xrange(streamKey(saleId), '-', '+', 'COUNT', limit),
    );
    return entries.map(([entryId, [reservationId = '', shopperId = '', , address]]) => ({
      entryId,
      reservationId,
      shopperId,
      address,
      // A stream entry's id begins with the time at which it was added.
      acceptedAt: parseInt(entryId),
    }));
  }
}
