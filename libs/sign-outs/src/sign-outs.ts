import type { Revoked } from '@huojia/model';
import { Database } from '@huojia/mysql';
import { Repeater, SHOPPER_SUBJECT_PREFIX, type ShopperSignOuts } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';

const POLL_MS = 500;
/** Longer than a transaction that adds a revocation can last. */
const OVERLAP_SECONDS = 35;
const PRUNE_MS = 600_000;

/** Shoppers' sign-outs, copied from the service's own database into memory, so that checking a token costs no call. */
@Injectable()
export class SignOuts implements ShopperSignOuts, OnApplicationBootstrap {
  private readonly expiries = new Map<string, number>();
  private readUpTo?: number;
  private prunedAt = performance.now();

  constructor(private readonly database: Database) {}

  onApplicationBootstrap(): void {
    new Repeater('Reading sign-outs from MySQL', POLL_MS, () => this.readNew()).start();
  }

  has(subject: string): boolean | Promise<boolean> {
    if (this.readUpTo === undefined) return this.readNew().then(() => this.has(subject));
    return this.expiries.has(subject);
  }

  remember(revoked: Revoked): void {
    for (const { subject, expiresAt } of revoked) this.expiries.set(subject, expiresAt);
  }

  private async readNew(): Promise<false> {
    const clock = await this.database.first<{ now: number }>('SELECT UNIX_TIMESTAMP() AS now');
    const rows = await this.database.rows<Revoked[number]>(
      `SELECT subject, expires_at AS expiresAt FROM revocation
       WHERE create_time > FROM_UNIXTIME(?) AND subject LIKE ?`,
      [this.readUpTo === undefined ? 1 : this.readUpTo - OVERLAP_SECONDS, `${SHOPPER_SUBJECT_PREFIX}%`],
    );
    this.remember(rows);
    this.readUpTo = clock?.now;
    if (performance.now() - this.prunedAt > PRUNE_MS) this.prune();
    return false;
  }

  private prune(): void {
    this.prunedAt = performance.now();
    const longPast = (Date.now() - PRUNE_MS) / 1000;
    for (const [subject, expiresAt] of this.expiries) if (expiresAt < longPast) this.expiries.delete(subject);
  }
}
