import { Rejection, type NewShopper, type Registration, type ShopperInfo } from '@huojia/contracts';
import { ShopperTokens, type Shopper } from '@huojia/platform/auth';
import { Database } from '@huojia/platform/mysql';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { hash } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import { Captchas } from '../access/captchas';
import { PasswordCheck } from '../access/password-check';
import { RateLimits } from '../access/rate-limits';
import { ShopperRevoker } from '../access/shopper-revoker';
import type { Source } from '../access/sign-in-throttle';
import { standInName } from '../follows/authors';
import type { Settings } from '../settings';

export interface SignedIn {
  token: string;
}

@Injectable()
export class ShoppersService {
  private readonly tokens: ShopperTokens;

  constructor(
    private readonly database: Database,
    private readonly captchas: Captchas,
    private readonly passwords: PasswordCheck,
    private readonly limits: RateLimits,
    private readonly revoker: ShopperRevoker,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.tokens = new ShopperTokens(settings);
  }

  /** The captcha comes first, so that each look at whether a phone is taken costs one. */
  async register(
    { captchaId, answer, ...shopper }: Registration,
    address: string,
  ): Promise<SignedIn | Rejection> {
    const created =
      (await this.captchas.check({ captchaId, answer })) ??
      (await this.limits.count('registrations', address)) ??
      (await this.create(shopper));
    return created instanceof Rejection ? created : { token: this.tokens.sign(created.id) };
  }

  async create({ phone, password, nickName }: NewShopper): Promise<{ id: string } | Rejection> {
    if (nickName?.normalize('NFKC').replace(/\D/g, '').includes(phone.replace('+', ''))) {
      return new Rejection('nickName: is shown to others, so it may not hold the phone number');
    }
    const [id, passwordHash] = [randomUUID(), await hash(password)];
    return this.database.transaction(async (sql) => {
      await sql.execute(
        'INSERT INTO shopper (id, phone, password_hash) VALUES (?) ON DUPLICATE KEY UPDATE phone = phone',
        [[id, phone, passwordHash]],
      );
      if (!(await sql.first('SELECT id FROM shopper WHERE id = ?', [id])))
        return new Rejection('phone: already has an account');
      await sql.insertRows('author', [{ id, name: nickName ?? null }]);
      return { id };
    });
  }

  async signIn(source: Source, password: string): Promise<SignedIn | Rejection> {
    const shopper = await this.passwords.prove(
      source,
      password,
      () =>
        this.database.first<{ id: string; passwordHash: string }>(
          'SELECT id, password_hash AS passwordHash FROM shopper WHERE phone = ?',
          [source.account],
        ),
      'phone or password',
    );
    return shopper instanceof Rejection ? shopper : { token: this.tokens.sign(shopper.id) };
  }

  async signOut(token: string): Promise<void> {
    const shopper = this.tokens.verify(token);
    if (shopper) await this.revoker.revoke({ subject: shopper.subject, expiresAt: shopper.expiresAt });
  }

  async info({ id, name: claimed }: Shopper): Promise<ShopperInfo> {
    const author = await this.database.first<{ name: string | null }>(
      'SELECT name FROM author WHERE id = ?',
      [id],
    );
    const name = claimed ?? author?.name ?? standInName(id);
    return { id, loginName: name, name, userName: name, nickName: name };
  }
}
