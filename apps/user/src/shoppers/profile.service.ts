import {
  Code,
  Rejection,
  type ShopperInfo,
  type ShopperPasswordChange,
  type ShopperProfile,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import {
  SHOPPER_TOKEN_SECONDS,
  shopperAccountSubject,
  ShopperTokens,
  type Shopper,
} from '@huojia/platform/auth';
import { Database } from '@huojia/platform/mysql';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { hash } from '@node-rs/argon2';
import { defaultNameOf } from '../authors/author-id';
import { AuthorsRepository } from '../authors/authors.repository';
import { ShopperRevoker } from '../revocations/shopper-revoker';
import type { Settings } from '../settings';
import { PasswordAuthenticator, WRONG_OLD_PASSWORD } from '../sign-in/password-authenticator';
import type { SignInAttempt } from '../sign-in/sign-in-attempt';
import type { ShopperEntity } from './shopper.entity';
import { ShoppersRepository } from './shoppers.repository';
import { validateNickName } from './validate-nick-name';

/** Extends a revocation, because a sign-in that is in progress may still be issued a token of the old epoch. */
const MARGIN_SECONDS = 60;

const MANAGED_ELSEWHERE = new Rejection(problem('shopper.managedElsewhere', {}), Code.notAllowed);

/** Shows signed-in shoppers their own account, and lets them change its name and password. */
@Injectable()
export class ProfileService {
  constructor(
    private readonly database: Database,
    private readonly shoppers: ShoppersRepository,
    private readonly authors: AuthorsRepository,
    private readonly authenticator: PasswordAuthenticator,
    private readonly tokens: ShopperTokens,
    private readonly revoker: ShopperRevoker,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async getInfo({ id, name: nameInToken }: Shopper): Promise<ShopperInfo> {
    const author = await this.authors.findById(id);
    const name = nameInToken ?? author?.name ?? defaultNameOf(id);
    // All four of gmall's name fields get the display name, so that none of them reveals the phone number.
    return { id, loginName: name, name, userName: name, nickName: name };
  }

  async getProfile(shopper: Shopper): Promise<ShopperProfile> {
    return { ...(await this.getInfo(shopper)), isEditable: (await this.findEditable(shopper)) !== null };
  }

  async rename(shopper: Shopper, nickName: string): Promise<ShopperProfile | Rejection> {
    const account = await this.findEditable(shopper);
    if (!account) return MANAGED_ELSEWHERE;
    const rejection = validateNickName(nickName, account.phone);
    if (rejection) return rejection;
    await this.authors.rename(account.id, nickName);
    return this.getProfile(shopper);
  }

  /**
   * Revokes all of the account's tokens, and returns a new one.
   * @param attemptFor describes the request as a sign-in, so that guesses of the old password are throttled
   */
  async changePassword(
    shopper: Shopper,
    { oldPassword, newPassword }: ShopperPasswordChange,
    attemptFor: (phone: string) => SignInAttempt,
  ): Promise<{ token: string } | Rejection> {
    const stored = await this.findEditable(shopper);
    if (!stored) return MANAGED_ELSEWHERE;
    const account = await this.authenticator.authenticate(
      attemptFor(stored.phone),
      oldPassword,
      () => Promise.resolve(stored),
      WRONG_OLD_PASSWORD,
    );
    if (account instanceof Rejection) return account;

    const passwordHash = await hash(newPassword);
    const revocation = {
      subject: shopperAccountSubject(account.id, account.epoch),
      expiresAt: Math.ceil(Date.now() / 1000) + SHOPPER_TOKEN_SECONDS + MARGIN_SECONDS,
    };
    const rejection = await this.database.transaction(async (sql) => {
      if (!(await this.shoppers.replacePassword(account, passwordHash, sql))) return WRONG_OLD_PASSWORD;
      await this.revoker.revoke(revocation, sql);
      return undefined;
    });
    if (rejection) return rejection;
    this.revoker.announce(revocation);
    return { token: this.tokens.sign(account.id, account.epoch + 1) };
  }

  /** Only the shop's own login puts a name in a token, and that name would replace one that was saved here. */
  private async findEditable({ id, name }: Shopper): Promise<ShopperEntity | null> {
    return this.settings.LEGACY_SIGN_IN || name !== undefined ? null : this.shoppers.findById(id);
  }
}
