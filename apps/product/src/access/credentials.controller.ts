import { KeyHolder, RevokedTokens } from '@huojia/contracts';
import { ForServices, StaffCredentials } from '@huojia/platform/auth';
import { Endpoint, LenientBody } from '@huojia/platform/nest';
import { RevocationsRepository } from '@huojia/platform/revocations';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { ApiKeys } from './api-keys';

const Subjects = z.object({ subjects: z.array(z.string()) });
const Key = z.object({ key: z.string() });
const Revocation = z.object({ revoked: RevokedTokens });

@Controller('api/product/inner')
export class CredentialsController {
  constructor(
    private readonly credentials: StaffCredentials,
    private readonly revocations: RevocationsRepository,
    private readonly keys: ApiKeys,
  ) {}

  @Post('isRevoked')
  @ForServices()
  @Endpoint("Whether a member of staff's sign-in has been ended", { bare: z.boolean() })
  isRevoked(@LenientBody(Subjects) { subjects }: z.infer<typeof Subjects>): Promise<boolean> {
    return this.credentials.isRevoked(subjects);
  }

  @Post('getKeyHolder')
  @ForServices()
  @Endpoint('The name and scopes of an API key', { bare: KeyHolder.nullable() })
  holderOfKey(@LenientBody(Key) { key }: z.infer<typeof Key>): Promise<KeyHolder | null> {
    return this.credentials.holderOfKey(key);
  }

  @Get('getKeyHolders')
  @ForServices()
  @Endpoint('Every API key, by the SHA-256 of its secret', { bare: z.record(z.string(), KeyHolder) })
  holdersByKeyHash(): Promise<Record<string, KeyHolder>> {
    return this.keys.holdersByKeyHash();
  }

  @Post('revoke')
  @ForServices()
  @Endpoint('Ends sign-ins of staff. Idempotent', { bare: z.null() })
  async revoke(@LenientBody(Revocation) { revoked }: z.infer<typeof Revocation>): Promise<null> {
    await this.revocations.add(revoked);
    return null;
  }
}
