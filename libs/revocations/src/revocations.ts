import type { Revoked } from '@huojia/model';
import { Database, migration, type Sql } from '@huojia/mysql';
import { Repeater } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';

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
 * Sign-ins that were ended early, kept until their tokens expire. user has all of them, product those of staff,
 * and activity those of shoppers.
 */
@Injectable()
export class Revocations implements OnApplicationBootstrap {
  constructor(private readonly database: Database) {}

  onApplicationBootstrap(): void {
    new Repeater('Pruning revocations', PRUNE_MS, async () => {
      await this.database.execute('DELETE FROM revocation WHERE expires_at < ?', [
        (Date.now() - PRUNE_MS) / 1000,
      ]);
      return false;
    }).start();
  }

  async add(revoked: Revoked, sql: Sql = this.database): Promise<void> {
    if (revoked.length === 0) return;
    await sql.execute(
      'INSERT INTO revocation (subject, expires_at) VALUES ? ON DUPLICATE KEY UPDATE subject = subject',
      [revoked.map(({ subject, expiresAt }) => [subject, expiresAt])],
    );
  }

  async includesAny(subjects: readonly string[]): Promise<boolean> {
    const found = await this.database.rowsAmong('SELECT 1 FROM revocation WHERE subject IN (?)', subjects);
    return found.length > 0;
  }
}
