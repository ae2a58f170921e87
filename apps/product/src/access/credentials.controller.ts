import { KeyHolder, RevokedTokens } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, LenientBody } from '@huojia/platform/nest';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { ApiKeysService } from './api-keys.service';
import { CredentialsService } from './credentials.service';

const Subjects = z.object({ subjects: z.array(z.string()) });
const Key = z.object({ key: z.string() });
const Revocation = z.object({ revoked: RevokedTokens });

/** The other services check staff tokens and API keys here, and the user service reports revoked tokens here. */
@Controller('api/product/inner')
export class CredentialsController {
  constructor(
    private readonly credentials: CredentialsService,
    private readonly keys: ApiKeysService,
  ) {}

  @Post('isRevoked')
  @ForServices()
  @Endpoint('Whether a staff token has been revoked', { bare: z.boolean() })
  isRevoked(@LenientBody(Subjects) { subjects }: z.infer<typeof Subjects>): Promise<boolean> {
    return this.credentials.isRevoked(subjects);
  }

  @Post('getKeyHolder')
  @ForServices()
  @Endpoint('The name and scopes of an API key', { bare: KeyHolder.nullable() })
  findKeyHolder(@LenientBody(Key) { key }: z.infer<typeof Key>): Promise<KeyHolder | null> {
    return this.credentials.holderOfKey(key);
  }

  @Get('getKeyHolders')
  @ForServices()
  @Endpoint('Every API key, by the SHA-256 of its secret', { bare: z.record(z.string(), KeyHolder) })
  listHoldersByHash(): Promise<Record<string, KeyHolder>> {
    return this.keys.listHoldersByHash();
  }

  @Post('revoke')
  @ForServices()
  @Endpoint('Revokes staff tokens. Idempotent', { bare: z.null() })
  async revoke(@LenientBody(Revocation) { revoked }: z.infer<typeof Revocation>): Promise<null> {
    await this.credentials.revoke(revoked);
    return null;
  }
}
