import type { KeyHolder } from '@huojia/model';
import { Revocations } from '@huojia/revocations';
import type { StaffCredentials } from '@huojia/service';
import { Injectable } from '@nestjs/common';
import { ApiKeys } from './api-keys';

/** product reads both from its own database, so that staff and ERPs can work while every other service is down. */
@Injectable()
export class Credentials implements StaffCredentials {
  constructor(
    private readonly revocations: Revocations,
    private readonly keys: ApiKeys,
  ) {}

  isRevoked(subjects: readonly string[]): Promise<boolean> {
    return this.revocations.includesAny(subjects);
  }

  holderOfKey(key: string): Promise<KeyHolder | null> {
    return this.keys.holderOf(key);
  }
}
