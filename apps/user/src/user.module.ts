import { Publisher } from '@huojia/messaging';
import { Database } from '@huojia/mysql';
import { Revocations } from '@huojia/revocations';
import { SETTINGS } from '@huojia/service';
import { Module } from '@nestjs/common';
import { Revoker } from './access/revoker';
import { migrations } from './migrations';
import type { Settings } from './settings';
import { SignInLimits } from './staff/sign-in-limits';
import { StaffAccounts } from './staff/staff-accounts';
import { StaffAccountsController } from './staff/staff-accounts.controller';
import { StaffController } from './staff/staff.controller';
import { StaffService } from './staff/staff.service';

@Module({
  controllers: [StaffAccountsController, StaffController],
  providers: [
    {
      provide: Database,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new Database(settings.USER_MYSQL_URL, migrations),
    },
    {
      provide: Publisher,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new Publisher(settings.AMQP_URL),
    },
    Revocations,
    Revoker,
    SignInLimits,
    StaffAccounts,
    StaffService,
  ],
})
export class UserModule {}
