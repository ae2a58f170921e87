import { StaffCredentials } from '@huojia/platform/auth';
import { ProductClientModule } from '@huojia/platform/clients';
import { RevocationsModule } from '@huojia/platform/revocations';
import { Module } from '@nestjs/common';
import { LocalStaffCredentials } from './local-staff-credentials';

/** Provides what `AuthModule` needs to guard this service's staff routes. */
@Module({
  imports: [ProductClientModule, RevocationsModule],
  providers: [{ provide: StaffCredentials, useClass: LocalStaffCredentials }],
  exports: [StaffCredentials],
})
export class StaffCredentialsModule {}
