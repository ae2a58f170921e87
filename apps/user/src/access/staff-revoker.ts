import type { RevokedTokens } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Database, type Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { RevocationsRepository } from '@huojia/platform/revocations';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RevocationOutbox } from './revocation-outbox';

const RETRY_MS = 250;

/** Ends the sign-ins of staff here and in product, which every other service asks. */
@Injectable()
export class StaffRevoker implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly revocations: RevocationsRepository,
    private readonly outbox: RevocationOutbox,
    private readonly product: ProductClient,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Sending revocations to product', RETRY_MS, () => this.sendBatch());
  }

  add(revoked: RevokedTokens[number], sql: Sql = this.database): Promise<void> {
    return this.revocations.add([revoked], sql);
  }

  /** Call this after the commit. False means that product is down, and will be told as soon as it is back. */
  async sendToProduct(): Promise<boolean> {
    try {
      while (await this.sendBatch());
      return true;
    } catch (error) {
      if (error instanceof DependencyUnavailableError) return false;
      throw error;
    }
  }

  private sendBatch(): Promise<boolean> {
    return this.outbox.sendBatch('staff', (revoked) => this.product.revoke(revoked));
  }
}
