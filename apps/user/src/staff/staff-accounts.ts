import {
  Code,
  namesLookAlike,
  Rejection,
  type NewStaff,
  type RevokedTokens,
  type Role,
  type Saved,
  type StaffAccount,
  type StaffUpdate,
} from '@huojia/contracts';
import { accountSubject, STAFF_TOKEN_SECONDS } from '@huojia/platform/auth';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { StaffRevoker } from '../access/staff-revoker';

/** A fixed row, so that a new ADMIN_USERNAME renames the account and leaves no old one behind. */
const BUILT_IN_ID = 1;
const COLUMNS = 'id, username, role, epoch, password_hash AS passwordHash';

const NOT_YET_IN_FORCE = new Rejection(
  "The change is saved, but product is not available. The account's sign-ins end there as soon as it is back",
  Code.unavailable,
);

export interface StoredStaff {
  id: number;
  username: string;
  role: Role;
  epoch: number;
  passwordHash: string;
}

const signInsOf = ({ id, epoch }: StoredStaff): RevokedTokens[number] => ({
  subject: accountSubject(id, epoch),
  // A sign-in that is under way may still get a token of this epoch.
  expiresAt: Math.ceil(Date.now() / 1000) + STAFF_TOKEN_SECONDS + 60,
});

/** A change of password or role, or a removal, ends the account's sign-ins. */
@Injectable()
export class StaffAccounts {
  constructor(
    private readonly database: Database,
    private readonly revoker: StaffRevoker,
  ) {}

  byUsername(username: string): Promise<StoredStaff | undefined> {
    return this.database.first(`SELECT ${COLUMNS} FROM staff WHERE username = ?`, [username]);
  }

  async all(): Promise<StaffAccount[]> {
    const rows = await this.database.rows<Omit<StaffAccount, 'isBuiltIn'>>(
      'SELECT id, username, role FROM staff ORDER BY id',
    );
    return rows.map((row) => ({ ...row, isBuiltIn: row.id === BUILT_IN_ID }));
  }

  async create({ username, password, role }: NewStaff): Promise<Saved | Rejection> {
    const passwordHash = await hash(password);
    return this.database.transaction(async (sql) => {
      // Creations take turns on this row, so that each sees the names that the others have added.
      await sql.rows('SELECT id FROM staff WHERE id = ? FOR UPDATE', [BUILT_IN_ID]);
      const accounts = await sql.rows<{ username: string }>('SELECT username FROM staff');
      const taken = accounts.find((account) => namesLookAlike(account.username, username));
      if (taken) return new Rejection(`username: ${taken.username} is taken`);
      const { insertId } = await sql.execute('INSERT INTO staff (username, password_hash, role) VALUES (?)', [
        [username, passwordHash, role],
      ]);
      return { id: insertId };
    });
  }

  async update(id: number, { password, role }: StaffUpdate): Promise<Saved | Rejection> {
    if (!password && !role) return new Rejection('body: must have a password or a role');
    const passwordHash = password && (await hash(password));
    return this.change(id, (sql, account) =>
      sql.execute('UPDATE staff SET password_hash = ?, role = ?, epoch = epoch + 1 WHERE id = ?', [
        passwordHash ?? account.passwordHash,
        role ?? account.role,
        id,
      ]),
    );
  }

  remove(id: number): Promise<Saved | Rejection> {
    return this.change(id, (sql) => sql.execute('DELETE FROM staff WHERE id = ?', [id]));
  }

  async saveBuiltIn(username: string, password: string): Promise<void> {
    const stored = await this.database.first<StoredStaff>(`SELECT ${COLUMNS} FROM staff WHERE id = ?`, [
      BUILT_IN_ID,
    ]);
    if (stored?.username === username && (await verify(stored.passwordHash, password))) return;
    const passwordHash = await hash(password);
    await this.database.transaction(async (sql) => {
      // The settings must always lead back in, even if a colleague has taken that name.
      await sql.execute(
        "UPDATE staff SET username = CONCAT(LEFT(username, 80), '#', id) WHERE username = ? AND id <> ?",
        [username, BUILT_IN_ID],
      );
      await sql.execute(
        `INSERT INTO staff (id, username, password_hash, epoch) VALUES (?) ON DUPLICATE KEY UPDATE
           username = VALUES(username), password_hash = VALUES(password_hash), epoch = VALUES(epoch)`,
        [[BUILT_IN_ID, username, passwordHash, stored ? stored.epoch + 1 : 0]],
      );
      if (stored) await this.revoker.add(signInsOf(stored), sql);
    });
    await this.revoker.sendToProduct();
  }

  private async change(
    id: number,
    apply: (sql: Sql, account: StoredStaff) => Promise<unknown>,
  ): Promise<Saved | Rejection> {
    if (id === BUILT_IN_ID)
      return new Rejection('id: this account follows the settings ADMIN_USERNAME and ADMIN_PASSWORD');
    const outcome = await this.database.transaction(async (sql) => {
      const account = await sql.first<StoredStaff>(`SELECT ${COLUMNS} FROM staff WHERE id = ? FOR UPDATE`, [
        id,
      ]);
      if (!account) return new Rejection(`id: there is no account ${id}`);
      await apply(sql, account);
      await this.revoker.add(signInsOf(account), sql);
      return { id };
    });
    return outcome instanceof Rejection || (await this.revoker.sendToProduct()) ? outcome : NOT_YET_IN_FORCE;
  }
}
