import { Refusal, type PasswordChange, type Saved } from '@huojia/model';
import { readStaffToken, SETTINGS, signStaffTokens } from '@huojia/service';
import { Inject, Injectable } from '@nestjs/common';
import { PasswordCheck } from '../access/password-check';
import { Revoker } from '../access/revoker';
import type { Settings } from '../settings';
import { StaffAccounts, type StoredStaff } from './staff-accounts';

interface Attempt {
  username: string;
  address: string;
}

@Injectable()
export class StaffService {
  private adminSaved = false;

  constructor(
    private readonly accounts: StaffAccounts,
    private readonly passwords: PasswordCheck,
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

  private prove(
    { username, address }: Attempt,
    password: string,
    fields: string,
  ): Promise<StoredStaff | Refusal> {
    const find = async (): Promise<StoredStaff | undefined> => {
      await this.saveAdminFromSettings();
      return this.accounts.byUsername(username);
    };
    return this.passwords.prove({ realm: 'staff', account: username, address, password }, find, fields);
  }

  /** Before the first sign-in rather than at start-up, when MySQL may not be there yet. */
  private async saveAdminFromSettings(): Promise<void> {
    if (this.adminSaved) return;
    await this.accounts.saveBuiltIn(this.settings.ADMIN_USERNAME, this.settings.ADMIN_PASSWORD);
    this.adminSaved = true;
  }
}
