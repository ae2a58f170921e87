import { Module } from '@nestjs/common';
import { AuthorsModule } from '../authors/authors.module';
import { CaptchasModule } from '../captchas/captchas.module';
import { RateLimitsModule } from '../rate-limits/rate-limits.module';
import { RevokersModule } from '../revocations/revokers.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { ProfileService } from './profile.service';
import { ShoppersController } from './shoppers.controller';
import { ShoppersRepository } from './shoppers.repository';
import { ShoppersService } from './shoppers.service';

@Module({
  imports: [AuthorsModule, CaptchasModule, RateLimitsModule, RevokersModule, SignInModule],
  controllers: [ShoppersController],
  providers: [ProfileService, ShoppersRepository, ShoppersService],
})
export class ShoppersModule {}
