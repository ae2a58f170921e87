import type { RevokedTokens } from '@huojia/contracts';
import { ACCOUNTS_EXCHANGE, Publisher } from '@huojia/platform/messaging';
import { Database, type Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { OutboxRelay } from '@huojia/platform/outbox';
import {
  RevocationsRepository,
  RevokedShopperTokens,
  type RevocationEntity,
} from '@huojia/platform/revocations';
import { Injectable } from '@nestjs/common';
import { createRevocationOutbox, REVOCATION_BATCH_SIZE, toRevokedTokens } from './revocation-outbox';
import { RevocationStream } from './revocation-stream';

const POLL_MS = 1000;

/** Revokes a shopper's token: at once in this instance, and in the activity service through Redis and RabbitMQ. */
@Injectable()
export class ShopperRevoker {
  private readonly relay: OutboxRelay<RevocationEntity, Sql>;

  constructor(
    private readonly revocations: RevocationsRepository,
    private readonly revokedInMemory: RevokedShopperTokens,
    private readonly stream: RevocationStream,
    database: Database,
    publisher: Publisher,
    workers: WorkerRegistry,
  ) {
    this.relay = new OutboxRelay(workers, {
      name: 'Publishing sign-outs',
      outbox: createRevocationOutbox(database, 'shopper'),
      send: (rows) =>
        publisher.publish(ACCOUNTS_EXCHANGE, [
          { routingKey: 'revoked', payload: JSON.stringify(toRevokedTokens(rows)) },
        ]),
      batchSize: REVOCATION_BATCH_SIZE,
      pollMs: POLL_MS,
    });
  }

  /** Stores a revocation, optionally in the caller's transaction. Call `announce` after the commit. */
  revoke(token: RevokedTokens[number], sql?: Sql): Promise<void> {
    return this.revocations.add([token], sql);
  }

  announce(token: RevokedTokens[number]): void {
    this.revokedInMemory.add([token]);
    this.stream.append(token);
    this.relay.wake();
  }
}
