import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { BUILT_IN_ID, StaffEntity } from './staff.entity';

@Injectable()
export class StaffRepository {
  constructor(private readonly database: Database) {}

  async list(sql: Sql = this.database): Promise<StaffEntity[]> {
    return sql.repository(StaffEntity).find({ order: { id: 'ASC' } });
  }

  async findById(id: number): Promise<StaffEntity | null> {
    return this.database.repository(StaffEntity).findOneBy({ id });
  }

  async findByUsername(username: string): Promise<StaffEntity | null> {
    return this.database.repository(StaffEntity).findOneBy({ username });
  }

  async findAndLock(id: number, sql: Sql): Promise<StaffEntity | null> {
    return sql.repository(StaffEntity).findOne({ where: { id }, lock: { mode: 'pessimistic_write' } });
  }

  /** Returns the new account's id. */
  insert(account: Pick<StaffEntity, 'username' | 'passwordHash' | 'role'>, sql: Sql): Promise<number> {
    return sql.insert(StaffEntity, [account]);
  }

  async update(
    id: number,
    changes: Pick<StaffEntity, 'passwordHash' | 'role' | 'epoch'>,
    sql: Sql,
  ): Promise<void> {
    await sql.repository(StaffEntity).update({ id }, changes);
  }

  async delete(id: number, sql: Sql): Promise<void> {
    await sql.repository(StaffEntity).delete({ id });
  }

  /** Another account with this username is renamed to `name#id`, so that ADMIN_USERNAME can always sign in. */
  async upsertBuiltIn(
    { username, passwordHash, epoch }: Pick<StaffEntity, 'username' | 'passwordHash' | 'epoch'>,
    sql: Sql,
  ): Promise<void> {
    await sql.execute(
      "UPDATE staff SET username = CONCAT(LEFT(username, 80), '#', id) WHERE username = ? AND id <> ?",
      [username, BUILT_IN_ID],
    );
    await sql.execute(
      `INSERT INTO staff (id, username, password_hash, epoch) VALUES (?) ON DUPLICATE KEY UPDATE
         username = VALUES(username), password_hash = VALUES(password_hash), epoch = VALUES(epoch)`,
      [[BUILT_IN_ID, username, passwordHash, epoch]],
    );
  }
}
