import type { KeyHolder } from '@huojia/contracts';
import type { StaffCredentials } from '@huojia/platform/auth';
import { ProductClient } from '@huojia/platform/clients';
import { RevocationsRepository } from '@huojia/platform/revocations';
import { Injectable } from '@nestjs/common';

/** Checks revocations in this service's own database, where they originate. Only API keys need a call to product. */
@Injectable()
export class LocalStaffCredentials implements StaffCredentials {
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
