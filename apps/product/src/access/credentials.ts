import type { KeyHolder } from '@huojia/contracts';
import type { StaffCredentials } from '@huojia/platform/auth';
import { RevocationsRepository } from '@huojia/platform/revocations';
import { Injectable } from '@nestjs/common';
import { ApiKeys } from './api-keys';

/** product reads both from its own database, so that staff and ERPs can work while every other service is down. */
@Injectable()
export class Credentials implements StaffCredentials {
  constructor(
    private readonly revocations: RevocationsRepository,
    private readonly keys: ApiKeys,
  ) {}

  isRevoked(subjects: readonly string[]): Promise<boolean> {
    return this.revocations.includesAny(subjects);
  }

  holderOfKey(key: string): Promise<KeyHolder | null> {
    return this.keys.holderOf(key);
  }
}
