import { REVOCATIONS_STREAM, type RevokedTokens } from '@huojia/contracts';
import { WorkerRegistry } from '@huojia/platform/nest';
import { RedisConnection } from '@huojia/platform/redis';
import { RevokedShopperTokens } from '@huojia/platform/revocations';
import { Injectable } from '@nestjs/common';

const BATCH_SIZE = 1000;
const POLL_MS = 250;

/** Reads shoppers' sign-outs from a Redis stream, because buying continues while RabbitMQ or MySQL is down. */
@Injectable()
export class RevocationStreamWorker {
  private lastEntryId = '0';

  constructor(
    private readonly redis: RedisConnection,
    private readonly revokedTokens: RevokedShopperTokens,
    workers: WorkerRegistry,
  ) {
    workers.register('Reading revoked tokens from Redis', POLL_MS, () => this.readBatch());
  }

  private async readBatch(): Promise<boolean> {
    const found = await this.redis.call((client) =>
      client.xread('COUNT', BATCH_SIZE, 'STREAMS', REVOCATIONS_STREAM, this.lastEntryId),
    );
    const entries = found?.[0]?.[1] ?? [];
    for (const [id, [, revoked = '[]']] of entries) {
      this.revokedTokens.add(JSON.parse(revoked) as RevokedTokens);
      this.lastEntryId = id;
    }
    return entries.length === BATCH_SIZE;
  }
}
