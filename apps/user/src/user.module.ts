import { Database } from '@huojia/mysql';
import { SETTINGS } from '@huojia/service';
import { Module } from '@nestjs/common';
import { migrations } from './migrations';
import type { Settings } from './settings';
import { SignInLimits } from './staff/sign-in-limits';
import { StaffController } from './staff/staff.controller';
import { StaffRepository } from './staff/staff.repository';
import { StaffService } from './staff/staff.service';

@Module({
  controllers: [StaffController],
  providers: [
    {
      provide: Database,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new Database(settings.USER_MYSQL_URL, migrations),
    },
    SignInLimits,
    StaffRepository,
    StaffService,
  ],
})
export class UserModule {}
