import { Rejection, type PasswordChange, type Saved } from '@huojia/contracts';
import { StaffTokens } from '@huojia/platform/auth';
import { Injectable } from '@nestjs/common';
import { StaffRevoker } from '../revocations/staff-revoker';
import { PasswordAuthenticator, WRONG_OLD_PASSWORD } from '../sign-in/password-authenticator';
import type { SignInAttempt } from '../sign-in/sign-in-attempt';
import { BuiltInAccountService } from './built-in-account.service';
import { StaffAccountsService } from './staff-accounts.service';
import type { StaffEntity } from './staff.entity';
import { StaffRepository } from './staff.repository';

/** Lets members of staff sign in, sign out and change their own password. */
@Injectable()
export class StaffSessionService {
  constructor(
    private readonly staff: StaffRepository,
    private readonly accounts: StaffAccountsService,
    private readonly builtInAccount: BuiltInAccountService,
    private readonly authenticator: PasswordAuthenticator,
    private readonly tokens: StaffTokens,
    private readonly revoker: StaffRevoker,
  ) {}

  /** Returns the token for the API, and the token for the upload cookie. */
  async signIn(
    attempt: SignInAttempt,
    password: string,
  ): Promise<{ staff: string; upload: string } | Rejection> {
    const account = await this.authenticate(attempt, password);
    if (account instanceof Rejection) return account;
    const { id, username, role, epoch } = account;
    return this.tokens.sign({ id: String(id), name: username, role }, epoch);
  }

  async signOut(token: string): Promise<void> {
    const session = this.tokens.verify(token, 'staff');
    if (!session) return;
    const [tokenSubject] = session.subjects;
    await this.revoker.revoke({ subject: tokenSubject, expiresAt: session.expiresAt });
    // A failed flush is ignored, because gmall's admin front ends stay signed in unless this call succeeds. That is
    // safe, since the other services reject all staff tokens while product is down.
    await this.revoker.flush();
  }

  async changePassword(
    attempt: SignInAttempt,
    { oldPassword, newPassword }: PasswordChange,
  ): Promise<Saved | Rejection> {
    const account = await this.authenticate(attempt, oldPassword, WRONG_OLD_PASSWORD);
    if (account instanceof Rejection) return account;
    return this.accounts.update(account.id, { password: newPassword });
  }

  private authenticate(
    attempt: SignInAttempt,
    password: string,
    ifWrong?: Rejection,
  ): Promise<StaffEntity | Rejection> {
    const findAccount = async (): Promise<StaffEntity | null> => {
      // A sign-in may arrive before the start-up job has applied the settings.
      await this.builtInAccount.ensureSaved();
      return this.staff.findByUsername(attempt.account);
    };
    return this.authenticator.authenticate(attempt, password, findAccount, ifWrong);
  }
}
