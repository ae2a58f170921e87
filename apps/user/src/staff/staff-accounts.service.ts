import {
  Code,
  namesLookAlike,
  Rejection,
  type NewStaff,
  type Saved,
  type StaffAccount,
  type StaffUpdate,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { hash } from '@node-rs/argon2';
import { StaffRevoker } from '../revocations/staff-revoker';
import { epochRevocationOf } from './epoch-revocation';
import { BUILT_IN_ID, type StaffEntity } from './staff.entity';
import { StaffRepository } from './staff.repository';

/** Manages staff accounts. Updating or deleting an account revokes all of its tokens. */
@Injectable()
export class StaffAccountsService {
  constructor(
    private readonly database: Database,
    private readonly staff: StaffRepository,
    private readonly revoker: StaffRevoker,
    private readonly idempotentRequests: IdempotentRequests,
  ) {}

  async list(): Promise<StaffAccount[]> {
    const accounts = await this.staff.list();
    return accounts.map(({ id, username, role }) => ({ id, username, role, isBuiltIn: id === BUILT_IN_ID }));
  }

  async create({ username, password, role }: NewStaff): Promise<Saved | Rejection> {
    const passwordHash = await hash(password);
    return this.database.transaction((sql) =>
      this.idempotentRequests.once(sql, () => this.insert({ username, passwordHash, role }, sql)),
    );
  }

  async update(id: number, { password, role }: StaffUpdate): Promise<Saved | Rejection> {
    if (!password && !role) return new Rejection(problem('staff.nothingToChange', {}, 'body'));
    const passwordHash = password && (await hash(password));
    return this.changeAndRevoke(id, (account, sql) => {
      const changes = {
        passwordHash: passwordHash ?? account.passwordHash,
        role: role ?? account.role,
        epoch: account.epoch + 1,
      };
      return this.staff.update(id, changes, sql);
    });
  }

  delete(id: number): Promise<Saved | Rejection> {
    return this.changeAndRevoke(id, (_, sql) => this.staff.delete(id, sql));
  }

  private async insert(
    account: Pick<StaffEntity, 'username' | 'passwordHash' | 'role'>,
    sql: Sql,
  ): Promise<Saved | Rejection> {
    // Locking this row serialises creations, so that each one sees the names that the others have added.
    await this.staff.findAndLock(BUILT_IN_ID, sql);
    const others = await this.staff.list(sql);
    const taken = others.find(({ username }) => namesLookAlike(username, account.username));
    if (taken) return new Rejection(problem('staff.nameTaken', { username: taken.username }, 'username'));
    return { id: await this.staff.insert(account, sql) };
  }

  private async changeAndRevoke(
    id: number,
    change: (account: StaffEntity, sql: Sql) => Promise<void>,
  ): Promise<Saved | Rejection> {
    if (id === BUILT_IN_ID) return new Rejection(problem('staff.builtIn', {}, 'id'));
    const changed = await this.database.transaction(async (sql) => {
      const account = await this.staff.findAndLock(id, sql);
      if (!account) return new Rejection(problem('staff.notFound', { id }, 'id'));
      await change(account, sql);
      await this.revoker.revoke(epochRevocationOf(account), sql);
      return account;
    });
    if (changed instanceof Rejection) return changed;
    if (await this.revoker.flush()) return { id };
    return new Rejection(problem('staff.signOutDelayed', { username: changed.username }), Code.unavailable);
  }
}
