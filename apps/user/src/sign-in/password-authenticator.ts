import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { hashSync, verify } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import { CaptchasService } from '../captchas/captchas.service';
import type { SignInAttempt } from './sign-in-attempt';
import { SignInThrottle } from './sign-in-throttle';

export const WRONG_OLD_PASSWORD = new Rejection(problem('password.wrong', {}, 'oldPassword'));

/** Checks a password, after the attempt has passed its optional captcha and the throttle. */
@Injectable()
export class PasswordAuthenticator {
  /** It is verified in place of an unknown account's hash, so that timing does not reveal which accounts exist. */
  private readonly dummyHash = hashSync(randomUUID());

  constructor(
    private readonly throttle: SignInThrottle,
    private readonly captchas: CaptchasService,
  ) {}

  /** @param ifWrong by default, it does not say whether the account or the password is wrong */
  async authenticate<Account extends { passwordHash: string }>(
    attempt: SignInAttempt,
    password: string,
    findAccount: () => Promise<Account | null>,
    ifWrong = new Rejection(problem('signIn.wrongCredentials', { realm: attempt.realm })),
  ): Promise<Account | Rejection> {
    const wrongCaptcha = attempt.captcha?.captchaId ? await this.captchas.verify(attempt.captcha) : undefined;
    const rejection = wrongCaptcha ?? (await this.throttle.admit(attempt));
    if (rejection) return rejection;

    const account = await findAccount();
    const isMatch = await verify(account?.passwordHash ?? this.dummyHash, password);
    if (!account || !isMatch) return ifWrong;
    await this.throttle.recordSuccess(attempt);
    return account;
  }
}
