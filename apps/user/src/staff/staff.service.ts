import { Rejection, type PasswordChange, type Saved } from '@huojia/contracts';
import { StaffTokens } from '@huojia/platform/auth';
import { WorkerRegistry } from '@huojia/platform/nest';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { PasswordCheck } from '../access/password-check';
import type { Source } from '../access/sign-in-throttle';
import { StaffRevoker } from '../access/staff-revoker';
import type { Settings } from '../settings';
import { StaffAccounts, type StoredStaff } from './staff-accounts';

const RETRY_MS = 1000;

@Injectable()
export class StaffService implements OnApplicationBootstrap {
  private savingAdmin?: Promise<void>;

  constructor(
    private readonly accounts: StaffAccounts,
    private readonly passwords: PasswordCheck,
    private readonly revoker: StaffRevoker,
    private readonly tokens: StaffTokens,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly workers: WorkerRegistry,
  ) {}

  /** So that a changed ADMIN_PASSWORD ends the old one's sign-ins, whether or not anybody signs in. */
  onApplicationBootstrap(): void {
    this.workers.register('Saving the built-in account', RETRY_MS, () => this.saveAdminFromSettings());
  }

  async signIn(source: Source, password: string): Promise<{ staff: string; upload: string } | Rejection> {
    const account = await this.prove(source, password, 'username or password');
    if (account instanceof Rejection) return account;
    const { id, username, role, epoch } = account;
    return this.tokens.sign({ id: String(id), name: username, role }, epoch);
  }

  async signOut(token: string): Promise<void> {
    const signIn = this.tokens.verify(token, 'staff');
    if (!signIn) return;
    await this.revoker.add({ subject: signIn.subjects[0], expiresAt: signIn.expiresAt });
    // gmall's admins stay signed in unless this succeeds. While product is down, the other services refuse all staff tokens.
    await this.revoker.sendToProduct();
  }

  async changePassword(
    source: Source,
    { oldPassword, newPassword }: PasswordChange,
  ): Promise<Saved | Rejection> {
    const account = await this.prove(source, oldPassword, 'oldPassword');
    return account instanceof Rejection
      ? account
      : this.accounts.update(account.id, { password: newPassword });
  }

  private prove(source: Source, password: string, fields: string): Promise<StoredStaff | Rejection> {
    const find = async (): Promise<StoredStaff | undefined> => {
      await this.saveAdminFromSettings();
      return this.accounts.byUsername(source.account);
    };
    return this.passwords.prove(source, password, find, fields);
  }

  /** Once, and again only after a failure. */
  private saveAdminFromSettings(): Promise<void> {
    return (this.savingAdmin ??= this.accounts
      .saveBuiltIn(this.settings.ADMIN_USERNAME, this.settings.ADMIN_PASSWORD)
      .catch((error: unknown) => {
        this.savingAdmin = undefined;
        throw error;
      }));
  }
}
