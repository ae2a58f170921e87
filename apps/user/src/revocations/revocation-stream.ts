import { REVOCATIONS_STREAM, type RevokedTokens } from '@huojia/contracts';
import { RedisConnection } from '@huojia/platform/redis';
import { log, runInBackground } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';

const MAX_ENTRIES = 100_000;

/**
 * Sends shoppers' revocations to the activity service through a Redis stream, in addition to the outbox, because
 * flash-sale buying continues while RabbitMQ or MySQL is down.
 */
@Injectable()
export class RevocationStream {
  constructor(private readonly redis: RedisConnection) {}

  /** It does not wait for Redis, because the outbox delivers the same revocation durably. */
  append(token: RevokedTokens[number]): void {
    const payload = JSON.stringify([token] satisfies RevokedTokens);
    runInBackground(() =>
      this.redis.call((client) =>
        client.xadd(REVOCATIONS_STREAM, 'MAXLEN', '~', MAX_ENTRIES, '*', 'of', payload),
      ),
    ).catch((error: unknown) =>
      log.warn({ err: error }, 'A sign-out could not be added to the Redis stream'),
    );
  }
}
