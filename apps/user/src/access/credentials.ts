import type { KeyHolder } from '@huojia/contracts';
import type { StaffCredentials } from '@huojia/platform/auth';
import { ProductClient } from '@huojia/platform/clients';
import { RevocationsRepository } from '@huojia/platform/revocations';
import { Injectable } from '@nestjs/common';

/** Revocations begin in this service's database, so only an API key needs product. */
@Injectable()
export class Credentials implements StaffCredentials {
  constructor(
    private readonly revocations: RevocationsRepository,
    private readonly product: ProductClient,
  ) {}

  isRevoked(subjects: readonly string[]): Promise<boolean> {
    return this.revocations.includesAny(subjects);
  }

  holderOfKey(key: string): Promise<KeyHolder | null> {
    return this.product.holderOfKey(key);
  }
}
