import { Rejection } from '@huojia/contracts';
import type { Sql } from './sql';

/** Rolls back when the work throws or returns a `Rejection`. */
export async function inTransaction<T>(sql: Sql, work: (sql: Sql) => Promise<T>): Promise<T> {
  await sql.execute('START TRANSACTION');
  try {
    const outcome = await work(sql);
    await sql.execute(outcome instanceof Rejection ? 'ROLLBACK' : 'COMMIT');
    return outcome;
  } catch (error) {
    // If this fails too, the connection is gone and the server has rolled back.
    await sql.execute('ROLLBACK').catch(() => undefined);
    throw error;
  }
}
