import type { Revoked } from '@huojia/model';
import { RedisConnection } from '@huojia/redis';
import { asBackgroundWork, log, Repeater } from '@huojia/service';
import { Injectable } from '@nestjs/common';
import { SignOuts } from './sign-outs';

const STREAM = 'revocations';
const KEPT = 100_000;
const BATCH = 1000;
const POLL_MS = 250;

/** A short cut through Redis, for buying, which goes on while RabbitMQ or MySQL is down. */
@Injectable()
export class SignOutNotices {
  private readUpTo = '0';

  constructor(
    private readonly redis: RedisConnection,
    private readonly signOuts: SignOuts,
  ) {}

  /** Not waited for: the durable way does not depend on it. */
  post(revoked: Revoked): void {
    if (revoked.length === 0) return;
    asBackgroundWork(() =>
      this.redis.call((client) =>
        client.xadd(STREAM, 'MAXLEN', '~', KEPT, '*', 'of', JSON.stringify(revoked)),
      ),
    ).catch((error: unknown) => log.warn({ err: error }, 'A sign-out could not be posted to Redis'));
  }

  follow(): void {
    new Repeater('Reading sign-outs from Redis', POLL_MS, async () => {
      const found = await this.redis.call((client) =>
        client.xread('COUNT', BATCH, 'STREAMS', STREAM, this.readUpTo),
      );
      const entries = found?.[0]?.[1] ?? [];
      for (const [id, [, revoked = '[]']] of entries) {
        this.signOuts.remember(JSON.parse(revoked) as Revoked);
        this.readUpTo = id;
      }
      return entries.length === BATCH;
    }).start();
  }
}
