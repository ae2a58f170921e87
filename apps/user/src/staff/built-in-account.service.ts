import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { StaffRevoker } from '../revocations/staff-revoker';
import type { Settings } from '../settings';
import { epochRevocationOf } from './epoch-revocation';
import { BUILT_IN_ID } from './staff.entity';
import { StaffRepository } from './staff.repository';

const RETRY_MS = 1000;

/** Creates or updates the built-in admin account from the settings ADMIN_USERNAME and ADMIN_PASSWORD. */
@Injectable()
export class BuiltInAccountService {
  private saving?: Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly staff: StaffRepository,
    private readonly revoker: StaffRevoker,
    @Inject(SETTINGS) private readonly settings: Settings,
    workers: WorkerRegistry,
  ) {
    // It runs at start-up, so that a new ADMIN_PASSWORD revokes the old tokens even if nobody signs in.
    workers.register('Saving the built-in account', RETRY_MS, () => this.ensureSaved());
  }

  /** Saves the account once for each start of the service, and again only after a failure. */
  ensureSaved(): Promise<void> {
    this.saving ??= this.save().catch((error: unknown) => {
      this.saving = undefined;
      throw error;
    });
    return this.saving;
  }

  private async save(): Promise<void> {
    const { ADMIN_USERNAME: username, ADMIN_PASSWORD: password } = this.settings;
    const stored = await this.staff.findById(BUILT_IN_ID);
    if (stored?.username === username && (await verify(stored.passwordHash, password))) return;

    const passwordHash = await hash(password);
    await this.database.transaction(async (sql) => {
      await this.staff.upsertBuiltIn({ username, passwordHash, epoch: stored ? stored.epoch + 1 : 0 }, sql);
      if (stored) await this.revoker.revoke(epochRevocationOf(stored), sql);
    });
    await this.revoker.flush();
  }
}
