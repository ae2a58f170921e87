import type { RevokedTokens } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Database, type Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { OutboxRelay } from '@huojia/platform/outbox';
import { RevocationsRepository, type RevocationEntity } from '@huojia/platform/revocations';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { createRevocationOutbox, REVOCATION_BATCH_SIZE, toRevokedTokens } from './revocation-outbox';

const POLL_MS = 250;

/** Revokes staff tokens here and in the product service, which the other services ask on every staff request. */
@Injectable()
export class StaffRevoker {
  private readonly relay: OutboxRelay<RevocationEntity, Sql>;

  constructor(
    private readonly revocations: RevocationsRepository,
    database: Database,
    product: ProductClient,
    workers: WorkerRegistry,
  ) {
    this.relay = new OutboxRelay(workers, {
      name: 'Sending revocations to product',
      outbox: createRevocationOutbox(database, 'staff'),
      send: (rows) => product.revoke(toRevokedTokens(rows)),
      batchSize: REVOCATION_BATCH_SIZE,
      pollMs: POLL_MS,
    });
  }

  /** Stores a revocation, optionally in the caller's transaction. Call `flush` after the commit. */
  revoke(token: RevokedTokens[number], sql?: Sql): Promise<void> {
    return this.revocations.add([token], sql);
  }

  /** Delivers all stored revocations now. Returns false if product is down, and the relay then retries in the background. */
  async flush(): Promise<boolean> {
    try {
      await this.relay.flush();
      return true;
    } catch (error) {
      if (error instanceof DependencyUnavailableError) return false;
      throw error;
    }
  }
}
