import type { KeyHolder, RevokedTokens } from '@huojia/contracts';
import type { StaffCredentials } from '@huojia/platform/auth';
import { RevocationsRepository } from '@huojia/platform/revocations';
import { Injectable } from '@nestjs/common';
import { ApiKeysService } from './api-keys.service';

/**
 * Checks API keys, and whether staff tokens are revoked. Keys and revocations are in this service's own database, so
 * that staff and ERPs can work while every other service is down.
 */
@Injectable()
export class CredentialsService implements StaffCredentials {
  constructor(
    private readonly revocations: RevocationsRepository,
    private readonly keys: ApiKeysService,
  ) {}

  isRevoked(subjects: readonly string[]): Promise<boolean> {
    return this.revocations.includesAny(subjects);
  }

  holderOfKey(key: string): Promise<KeyHolder | null> {
    return this.keys.findHolder(key);
  }

  revoke(tokens: RevokedTokens): Promise<void> {
    return this.revocations.add(tokens);
  }
}
