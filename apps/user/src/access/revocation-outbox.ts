import type { RevokedTokens } from '@huojia/contracts';
import { SHOPPER_SUBJECT_PREFIX } from '@huojia/platform/auth';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';

const BATCH = 200;

/** The revocations that the other services have not been told of yet. */
@Injectable()
export class RevocationOutbox {
  constructor(private readonly database: Database) {}

  /** Sends at least once. Gives true when more may be waiting. */
  async sendBatch(
    whose: 'staff' | 'shopper',
    send: (revoked: RevokedTokens) => Promise<unknown>,
  ): Promise<boolean> {
    const revoked = await this.database.rows<RevokedTokens[number]>(
      `SELECT subject, expires_at AS expiresAt FROM revocation
       WHERE is_announced = 0 AND (subject LIKE ?) = ? LIMIT ?`,
      [`${SHOPPER_SUBJECT_PREFIX}%`, whose === 'shopper', BATCH],
    );
    if (revoked.length === 0) return false;
    await send(revoked);
    await this.database.execute('UPDATE revocation SET is_announced = 1 WHERE subject IN (?)', [
      revoked.map(({ subject }) => subject),
    ]);
    return revoked.length === BATCH;
  }
}
