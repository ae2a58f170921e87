import { REVOCATIONS_STREAM, type RevokedTokens } from '@huojia/contracts';
import { RedisConnection } from '@huojia/platform/redis';
import { log, runInBackground } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';

const MAX_ENTRIES = 100_000;

/** Also sends sign-outs to activity through Redis, because buying goes on while RabbitMQ or MySQL is down. */
@Injectable()
export class RevocationStream {
  constructor(private readonly redis: RedisConnection) {}

  /** The caller does not wait for it, because the outbox delivers the same revocations durably. */
  append(revoked: RevokedTokens): void {
    if (revoked.length === 0) return;
    runInBackground(() =>
      this.redis.call((client) =>
        client.xadd(REVOCATIONS_STREAM, 'MAXLEN', '~', MAX_ENTRIES, '*', 'of', JSON.stringify(revoked)),
      ),
    ).catch((error: unknown) =>
      log.warn({ err: error }, 'A sign-out could not be added to the Redis stream'),
    );
  }
}
