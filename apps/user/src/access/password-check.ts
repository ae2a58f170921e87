import { Rejection } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';
import { hashSync, verify } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import { Captchas } from './captchas';
import { SignInThrottle, type Source } from './sign-in-throttle';

@Injectable()
export class PasswordCheck {
  /** Checked when the account is unknown, so that the time taken does not tell which accounts exist. */
  private readonly decoyHash = hashSync(randomUUID());

  constructor(
    private readonly throttle: SignInThrottle,
    private readonly captchas: Captchas,
  ) {}

  /** @param fields what a refusal says is wrong */
  async prove<Account extends { passwordHash: string }>(
    source: Source,
    password: string,
    find: () => Promise<Account | undefined>,
    fields: string,
  ): Promise<Account | Rejection> {
    const wrongCaptcha = source.captcha?.captchaId ? await this.captchas.check(source.captcha) : undefined;
    const refusal = wrongCaptcha ?? (await this.throttle.admit(source));
    if (refusal) return refusal;

    const found = await find();
    const matches = await verify(found?.passwordHash ?? this.decoyHash, password);
    if (!found || !matches) return new Rejection(`${fields}: is wrong`);
    await this.throttle.succeeded(source);
    return found;
  }
}
