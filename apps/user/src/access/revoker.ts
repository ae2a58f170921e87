import { ACCOUNTS_EXCHANGE, Publisher } from '@huojia/messaging';
import { Refusal, type Revoked } from '@huojia/model';
import { Database, type Sql } from '@huojia/mysql';
import { Revocations } from '@huojia/revocations';
import { Repeater } from '@huojia/service';
import { SignOutNotices } from '@huojia/sign-outs';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';

const POLL_MS = 1000;
const BATCH = 200;

/** Ends sign-ins here at once, and in the other services as soon as RabbitMQ can tell them. */
@Injectable()
export class Revoker implements OnApplicationBootstrap {
  private readonly announcing = new Repeater('Announcing revocations', POLL_MS, () => this.announce());

  constructor(
    private readonly database: Database,
    private readonly revocations: Revocations,
    private readonly notices: SignOutNotices,
    private readonly publisher: Publisher,
  ) {}

  onApplicationBootstrap(): void {
    this.announcing.start();
  }

  /** What the work adds to `revoked` commits with it. */
  async inTransaction<T>(work: (sql: Sql, revoked: Revoked) => Promise<T>): Promise<T> {
    let revoked: Revoked = [];
    const outcome = await this.database.transaction(async (sql) => {
      revoked = [];
      const result = await work(sql, revoked);
      await this.revocations.add(revoked, sql);
      return result;
    });
    if (!(outcome instanceof Refusal)) this.notices.post(revoked);
    this.announcing.wake();
    await this.revocations.readNew();
    return outcome;
  }

  revoke(subject: string, expiresAt: number): Promise<unknown> {
    return this.inTransaction((_, revoked) => Promise.resolve(revoked.push({ subject, expiresAt })));
  }

  private async announce(): Promise<boolean> {
    const revoked = await this.database.rows<Revoked[number]>(
      'SELECT subject, expires_at AS expiresAt FROM revocation WHERE is_announced = 0 LIMIT ?',
      [BATCH],
    );
    if (revoked.length === 0) return false;
    await this.publisher.send(ACCOUNTS_EXCHANGE, [
      { routingKey: 'revoked', payload: JSON.stringify(revoked) },
    ]);
    await this.database.execute('UPDATE revocation SET is_announced = 1 WHERE subject IN (?)', [
      revoked.map(({ subject }) => subject),
    ]);
    return true;
  }
}
