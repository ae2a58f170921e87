import type { Revoked } from '@huojia/model';
import { Database, migration, type Sql } from '@huojia/mysql';
import { Repeater, trust } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';

const POLL_MS = 500;
/** Longer than a transaction that adds one can last. */
const OVERLAP_SECONDS = 35;
const PRUNE_MS = 600_000;

export const createRevocations = migration('CreateRevocations1798675200000', [
  `CREATE TABLE IF NOT EXISTS revocation (
    subject VARCHAR(200) NOT NULL PRIMARY KEY,
    expires_at BIGINT NOT NULL COMMENT 'Unix seconds',
    is_announced TINYINT NOT NULL DEFAULT 0 COMMENT 'Only user, which ends sign-ins, tells the others',
    create_time TIMESTAMP(6) NOT NULL DEFAULT CURRENT_TIMESTAMP(6),
    KEY (create_time),
    KEY (is_announced)
  ) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin`,
]);

/**
 * Sign-ins that were ended early. Each service keeps them in its own database and checks a copy in memory, so the
 * check costs no call, and no restart or outage brings one back.
 */
@Injectable()
export class Revocations implements OnApplicationBootstrap {
  private readonly expiries = new Map<string, number>();
  private readUpTo?: number;
  private prunedAt = performance.now();
  private readonly reading = new Repeater('Reading revocations', POLL_MS, () => this.readNew());

  constructor(private readonly database: Database) {
    trust.isRevoked = (subjects) => this.holdsAny(subjects);
  }

  onApplicationBootstrap(): void {
    this.reading.start();
  }

  async add(revoked: Revoked, sql: Sql = this.database): Promise<void> {
    if (revoked.length === 0) return;
    await sql.execute(
      'INSERT INTO revocation (subject, expires_at) VALUES ? ON DUPLICATE KEY UPDATE subject = subject',
      [revoked.map(({ subject, expiresAt }) => [subject, expiresAt])],
    );
  }

  remember(revoked: Revoked): void {
    for (const { subject, expiresAt } of revoked) this.expiries.set(subject, expiresAt);
  }

  /** Without waiting for the next poll. */
  async readNew(): Promise<false> {
    const clock = await this.database.first<{ now: number }>('SELECT UNIX_TIMESTAMP() AS now');
    const rows = await this.database.rows<Revoked[number]>(
      'SELECT subject, expires_at AS expiresAt FROM revocation WHERE create_time > FROM_UNIXTIME(?)',
      [this.readUpTo === undefined ? 1 : this.readUpTo - OVERLAP_SECONDS],
    );
    this.remember(rows);
    this.readUpTo = clock?.now;
    if (performance.now() - this.prunedAt > PRUNE_MS) await this.prune();
    return false;
  }

  private holdsAny(subjects: readonly string[]): boolean | Promise<boolean> {
    if (this.readUpTo === undefined) return this.readNew().then(() => this.holdsAny(subjects));
    return subjects.some((subject) => this.expiries.has(subject));
  }

  private async prune(): Promise<void> {
    this.prunedAt = performance.now();
    const longPast = (Date.now() - PRUNE_MS) / 1000;
    for (const [subject, expiresAt] of this.expiries) if (expiresAt < longPast) this.expiries.delete(subject);
    await this.database.execute('DELETE FROM revocation WHERE expires_at < ?', [longPast]);
  }
}
