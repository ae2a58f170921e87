import { ProductClient } from '@huojia/clients';
import type { KeyHolder } from '@huojia/model';
import { Revocations } from '@huojia/revocations';
import type { StaffCredentials } from '@huojia/service';
import { Injectable } from '@nestjs/common';

/** Revocations begin in this service's database, so only an API key needs product. */
@Injectable()
export class Credentials implements StaffCredentials {
  constructor(
    private readonly revocations: Revocations,
    private readonly product: ProductClient,
  ) {}

  isRevoked(subjects: readonly string[]): Promise<boolean> {
    return this.revocations.includesAny(subjects);
  }

  holderOfKey(key: string): Promise<KeyHolder | null> {
    return this.product.holderOfKey(key);
  }
}
