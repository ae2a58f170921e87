import { Rejection, type NewShopper, type Registration } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ShopperTokens } from '@huojia/platform/auth';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { hash } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import { AuthorsRepository } from '../authors/authors.repository';
import { CaptchasService } from '../captchas/captchas.service';
import { RateLimitsService } from '../rate-limits/rate-limits.service';
import { ShopperRevoker } from '../revocations/shopper-revoker';
import { PasswordAuthenticator } from '../sign-in/password-authenticator';
import type { SignInAttempt } from '../sign-in/sign-in-attempt';
import { ShoppersRepository } from './shoppers.repository';
import { validateNickName } from './validate-nick-name';

@Injectable()
export class ShoppersService {
  constructor(
    private readonly database: Database,
    private readonly shoppers: ShoppersRepository,
    private readonly authors: AuthorsRepository,
    private readonly captchas: CaptchasService,
    private readonly rateLimits: RateLimitsService,
    private readonly authenticator: PasswordAuthenticator,
    private readonly tokens: ShopperTokens,
    private readonly revoker: ShopperRevoker,
  ) {}

  async register(
    { captchaId, answer, ...shopper }: Registration,
    address: string,
  ): Promise<{ token: string } | Rejection> {
    // The captcha is checked first, so that each probe of whether a phone number has an account costs a captcha.
    const rejection =
      (await this.captchas.verify({ captchaId, answer })) ??
      (await this.rateLimits.consume('registrations', address));
    if (rejection) return rejection;
    const created = await this.create(shopper);
    return created instanceof Rejection ? created : { token: this.tokens.sign(created.id, 0) };
  }

  async create({ phone, password, nickName }: NewShopper): Promise<{ id: string } | Rejection> {
    const rejection = validateNickName(nickName ?? '', phone);
    if (rejection) return rejection;
    const id = randomUUID();
    const passwordHash = await hash(password);
    return this.database.transaction(async (sql) => {
      if (!(await this.shoppers.insertUnlessTaken({ id, phone, passwordHash }, sql)))
        return new Rejection(problem('shopper.phoneTaken', {}, 'phone'));
      await this.authors.insert(id, nickName ?? null, sql);
      return { id };
    });
  }

  async signIn(attempt: SignInAttempt, password: string): Promise<{ token: string } | Rejection> {
    const shopper = await this.authenticator.authenticate(attempt, password, () =>
      this.shoppers.findByPhone(attempt.account),
    );
    return shopper instanceof Rejection ? shopper : { token: this.tokens.sign(shopper.id, shopper.epoch) };
  }

  async signOut(token: string): Promise<void> {
    const shopper = this.tokens.verify(token);
    if (!shopper) return;
    const [subject] = shopper.subjects;
    const revocation = { subject, expiresAt: shopper.expiresAt };
    await this.revoker.revoke(revocation);
    this.revoker.announce(revocation);
  }
}
