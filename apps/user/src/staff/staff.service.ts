import { Refusal } from '@huojia/model';
import { SETTINGS, signStaffToken } from '@huojia/service';
import { Inject, Injectable } from '@nestjs/common';
import { hash, hashSync, verify } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import type { Settings } from '../settings';
import { SignInLimits, type Attempt } from './sign-in-limits';
import { StaffRepository } from './staff.repository';

@Injectable()
export class StaffService {
  /** Checked when the account is unknown, so that the time taken does not tell which accounts exist. */
  private readonly decoyHash = hashSync(randomUUID());
  private adminSaved = false;

  constructor(
    private readonly staff: StaffRepository,
    private readonly limits: SignInLimits,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Gives a token. */
  async signIn(attempt: Attempt, password: string): Promise<string | Refusal> {
    const refusal = await this.limits.count(attempt);
    if (refusal) return refusal;

    await this.saveAdminFromSettings();
    const account = await this.staff.byUsername(attempt.username);
    const matches = await verify(account?.passwordHash ?? this.decoyHash, password);
    if (!account || !matches) return new Refusal('username or password: is wrong');

    await this.limits.forgive(attempt);
    return signStaffToken({ id: String(account.id), name: account.username }, this.settings.STAFF_JWT_SECRET);
  }

  /** Before the first sign-in rather than at start-up, when MySQL may not be there yet. */
  private async saveAdminFromSettings(): Promise<void> {
    if (this.adminSaved) return;
    await this.staff.saveAdmin(this.settings.ADMIN_USERNAME, await hash(this.settings.ADMIN_PASSWORD));
    this.adminSaved = true;
  }
}
