import { StaffCredentials } from '@huojia/platform/auth';
import { RevocationsModule } from '@huojia/platform/revocations';
import { Module } from '@nestjs/common';
import { ApiKeysController } from './api-keys.controller';
import { ApiKeysRepository } from './api-keys.repository';
import { ApiKeysService } from './api-keys.service';
import { CredentialsController } from './credentials.controller';
import { CredentialsService } from './credentials.service';

/** API keys and revoked staff tokens, which product stores for all the services. */
@Module({
  imports: [RevocationsModule],
  controllers: [ApiKeysController, CredentialsController],
  providers: [
    ApiKeysRepository,
    ApiKeysService,
    CredentialsService,
    { provide: StaffCredentials, useExisting: CredentialsService },
  ],
  exports: [StaffCredentials],
})
export class AccessModule {}
