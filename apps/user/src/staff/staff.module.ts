import { IdempotencyModule } from '@huojia/platform/idempotency';
import { Module } from '@nestjs/common';
import { CaptchasModule } from '../captchas/captchas.module';
import { RevokersModule } from '../revocations/revokers.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { BuiltInAccountService } from './built-in-account.service';
import { StaffAccountsController } from './staff-accounts.controller';
import { StaffAccountsService } from './staff-accounts.service';
import { StaffSessionController } from './staff-session.controller';
import { StaffSessionService } from './staff-session.service';
import { StaffRepository } from './staff.repository';

@Module({
  imports: [CaptchasModule, IdempotencyModule, RevokersModule, SignInModule],
  controllers: [StaffAccountsController, StaffSessionController],
  providers: [BuiltInAccountService, StaffAccountsService, StaffRepository, StaffSessionService],
})
export class StaffModule {}
