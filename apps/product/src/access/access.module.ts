import { StaffCredentials } from '@huojia/platform/auth';
import { RevocationsModule } from '@huojia/platform/revocations';
import { Module } from '@nestjs/common';
import { ApiKeys } from './api-keys';
import { Credentials } from './credentials';

@Module({
  imports: [RevocationsModule],
  providers: [ApiKeys, { provide: StaffCredentials, useClass: Credentials }],
  exports: [ApiKeys, StaffCredentials],
})
export class AccessModule {}
