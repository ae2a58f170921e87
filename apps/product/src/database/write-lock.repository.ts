import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';

/**
 * The shop-wide write lock. A transaction takes it before it looks up a code or a name in order to create it, so that
 * two transactions cannot both find that the name is free. Each batch of an import, undo or merge takes it too.
 */
@Injectable()
export class WriteLockRepository {
  /** The lock is held until the transaction ends. */
  async acquire(sql: Sql): Promise<void> {
    await sql.rows("SELECT id FROM write_lock WHERE name = 'keys' FOR UPDATE");
  }
}
