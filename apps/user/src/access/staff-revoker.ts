import { ProductClient } from '@huojia/clients';
import type { Revoked } from '@huojia/model';
import { Database, type Sql } from '@huojia/mysql';
import { Revocations } from '@huojia/revocations';
import { DependencyDown, Repeater } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RevocationOutbox } from './revocation-outbox';

const RETRY_MS = 250;

/** Ends the sign-ins of staff here and in product, which every other service asks. */
@Injectable()
export class StaffRevoker implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly revocations: Revocations,
    private readonly outbox: RevocationOutbox,
    private readonly product: ProductClient,
  ) {}

  onApplicationBootstrap(): void {
    new Repeater('Sending revocations to product', RETRY_MS, () => this.sendBatch()).start();
  }

  add(revoked: Revoked[number], sql: Sql = this.database): Promise<void> {
    return this.revocations.add([revoked], sql);
  }

  /** Call this after the commit. False means that product is down, and will be told as soon as it is back. */
  async sendToProduct(): Promise<boolean> {
    try {
      while (await this.sendBatch());
      return true;
    } catch (error) {
      if (error instanceof DependencyDown) return false;
      throw error;
    }
  }

  private sendBatch(): Promise<boolean> {
    return this.outbox.sendBatch('staff', (revoked) => this.product.revoke(revoked));
  }
}
