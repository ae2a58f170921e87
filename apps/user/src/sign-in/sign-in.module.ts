import { Module } from '@nestjs/common';
import { CaptchasModule } from '../captchas/captchas.module';
import { RateLimitsModule } from '../rate-limits/rate-limits.module';
import { DeviceCookies } from './device-cookies';
import { PasswordAuthenticator } from './password-authenticator';
import { SignInThrottle } from './sign-in-throttle';

/** Checks the passwords of both staff and shoppers, and slows down guessing. */
@Module({
  imports: [CaptchasModule, RateLimitsModule],
  providers: [DeviceCookies, PasswordAuthenticator, SignInThrottle],
  exports: [DeviceCookies, PasswordAuthenticator],
})
export class SignInModule {}
