import { StaffCredentials } from '@huojia/platform/auth';
import { ProductClientModule } from '@huojia/platform/clients';
import { RevocationsModule } from '@huojia/platform/revocations';
import { Module } from '@nestjs/common';
import { Credentials } from './credentials';

@Module({
  imports: [ProductClientModule, RevocationsModule],
  providers: [{ provide: StaffCredentials, useClass: Credentials }],
  exports: [StaffCredentials],
})
export class AccessModule {}
