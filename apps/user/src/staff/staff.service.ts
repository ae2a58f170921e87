import { Refusal, type PasswordChange, type Saved } from '@huojia/model';
import { readStaffToken, SETTINGS, signStaffTokens } from '@huojia/service';
import { Inject, Injectable } from '@nestjs/common';
import { hashSync, verify } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import { Revoker } from '../access/revoker';
import type { Settings } from '../settings';
import { SignInLimits, type Attempt } from './sign-in-limits';
import { StaffAccounts, type StoredStaff } from './staff-accounts';

@Injectable()
export class StaffService {
  /** Checked when the account is unknown, so that the time taken does not tell which accounts exist. */
  private readonly decoyHash = hashSync(randomUUID());
  private adminSaved = false;

  constructor(
    private readonly accounts: StaffAccounts,
    private readonly limits: SignInLimits,
    private readonly revoker: Revoker,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async signIn(attempt: Attempt, password: string): Promise<{ staff: string; upload: string } | Refusal> {
    const account = await this.prove(attempt, password, 'username or password');
    if (account instanceof Refusal) return account;
    const { id, username, role, epoch } = account;
    return signStaffTokens({ id: String(id), name: username, role }, epoch, this.settings.STAFF_JWT_SECRET);
  }

  async signOut(token: string): Promise<void> {
    const signIn = await readStaffToken(token, 'staff', this.settings.STAFF_JWT_SECRET);
    if (signIn) await this.revoker.revoke(signIn.subjects[0], signIn.expiresAt);
  }

  async changePassword(
    attempt: Attempt,
    { oldPassword, newPassword }: PasswordChange,
  ): Promise<Saved | Refusal> {
    const account = await this.prove(attempt, oldPassword, 'oldPassword');
    return account instanceof Refusal ? account : this.accounts.update(account.id, { password: newPassword });
  }

  private async prove(attempt: Attempt, password: string, field: string): Promise<StoredStaff | Refusal> {
    const refusal = await this.limits.count(attempt);
    if (refusal) return refusal;

    await this.saveAdminFromSettings();
    const account = await this.accounts.byUsername(attempt.username);
    const matches = await verify(account?.passwordHash ?? this.decoyHash, password);
    if (!account || !matches) return new Refusal(`${field}: is wrong`);

    await this.limits.forgive(attempt);
    return account;
  }

  /** Before the first sign-in rather than at start-up, when MySQL may not be there yet. */
  private async saveAdminFromSettings(): Promise<void> {
    if (this.adminSaved) return;
    await this.accounts.saveBuiltIn(this.settings.ADMIN_USERNAME, this.settings.ADMIN_PASSWORD);
    this.adminSaved = true;
  }
}
