import type { RevokedTokens } from '@huojia/contracts';
import { SHOPPER_SUBJECT_PREFIX, type ShopperRevocations } from '@huojia/platform/auth';
import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { PRUNE_INTERVAL_MS } from './revocation-pruner';
import { RevocationsRepository } from './revocations.repository';

const POLL_MS = 500;
/** Each poll overlaps the last by this long, which is longer than a transaction that adds a revocation can last. */
const OVERLAP_SECONDS = 35;

/** Keeps shoppers' revoked tokens in memory, so that checking a token needs no query. */
@Injectable()
export class RevokedShopperTokens implements ShopperRevocations {
  private readonly expiryBySubject = new Map<string, number>();
  private loadedUpTo?: number;
  private prunedAt = performance.now();

  constructor(
    private readonly revocations: RevocationsRepository,
    workers: WorkerRegistry,
  ) {
    workers.register('Reading revoked tokens from MySQL', POLL_MS, () => this.loadNew());
  }

  includesAny(subjects: readonly string[]): boolean | Promise<boolean> {
    if (this.loadedUpTo === undefined) return this.loadNew().then(() => this.includesAny(subjects));
    return subjects.some((subject) => this.expiryBySubject.has(subject));
  }

  add(revoked: RevokedTokens): void {
    for (const { subject, expiresAt } of revoked) this.expiryBySubject.set(subject, expiresAt);
  }

  private async loadNew(): Promise<void> {
    const now = await this.revocations.now();
    const since = this.loadedUpTo === undefined ? 1 : this.loadedUpTo - OVERLAP_SECONDS;
    this.add(await this.revocations.findAddedAfter(since, SHOPPER_SUBJECT_PREFIX));
    this.loadedUpTo = now;
    if (performance.now() - this.prunedAt > PRUNE_INTERVAL_MS) this.prune();
  }

  private prune(): void {
    this.prunedAt = performance.now();
    const expiredBefore = (Date.now() - PRUNE_INTERVAL_MS) / 1000;
    for (const [subject, expiresAt] of this.expiryBySubject)
      if (expiresAt < expiredBefore) this.expiryBySubject.delete(subject);
  }
}
