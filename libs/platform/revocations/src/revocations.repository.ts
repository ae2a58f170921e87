import type { RevokedTokens } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { LessThan, Like, Raw } from 'typeorm';
import { RevocationEntity } from './revocation.entity';

@Injectable()
export class RevocationsRepository {
  constructor(private readonly database: Database) {}

  /** Idempotent, since a revocation may be delivered twice. */
  async add(revoked: RevokedTokens, sql: Sql = this.database): Promise<void> {
    if (revoked.length === 0) return;
    await sql.execute(
      'INSERT INTO revocation (subject, expires_at) VALUES ? ON DUPLICATE KEY UPDATE subject = subject',
      [revoked.map(({ subject, expiresAt }) => [subject, expiresAt])],
    );
  }

  /** Handwritten, because it runs on every request of staff. */
  async includesAny(subjects: readonly string[]): Promise<boolean> {
    const found = await this.database.rowsIn('SELECT 1 FROM revocation WHERE subject IN (?)', subjects);
    return found.length > 0;
  }

  /** The database's clock, in Unix seconds. */
  async now(): Promise<number | undefined> {
    return (await this.database.first<{ now: number }>('SELECT UNIX_TIMESTAMP() AS now'))?.now;
  }

  async findAddedAfter(unixSeconds: number, subjectPrefix: string): Promise<RevokedTokens> {
    return this.database.repository(RevocationEntity).find({
      select: { subject: true, expiresAt: true },
      where: {
        createTime: Raw((column) => `${column} > FROM_UNIXTIME(:unixSeconds)`, { unixSeconds }),
        subject: Like(`${subjectPrefix}%`),
      },
    });
  }

  async deleteExpiredBefore(unixSeconds: number): Promise<void> {
    await this.database.repository(RevocationEntity).delete({ expiresAt: LessThan(unixSeconds) });
  }
}
