import { createPool, type Pool, type PoolConnection, type ResultSetHeader } from 'mysql2/promise';
import type { Outcome } from './write-ledger';

export type Execute = (statement: string, ...values: unknown[]) => Promise<ResultSetHeader>;

/** Direct access to the product service's database, as a merchant's script or ERP would have. */
export class RawSql {
  private readonly pool: Pool;

  constructor(uri: string) {
    this.pool = createPool({ uri, connectionLimit: 12, decimalNumbers: true });
  }

  async rows<Row>(statement: string): Promise<Row[]> {
    return (await this.pool.query(statement))[0] as Row[];
  }

  /** Runs a transaction and never throws. The outcome is in doubt only if the commit was sent and got no response. */
  async transaction(
    work: (execute: Execute) => Promise<unknown>,
    ending: 'COMMIT' | 'ROLLBACK' = 'COMMIT',
  ): Promise<Outcome> {
    let connection: PoolConnection | undefined;
    let outcome: Outcome = 'undone';
    try {
      const held = await this.pool.getConnection();
      connection = held;
      await held.beginTransaction();
      await work(async (statement, ...values) => (await held.query<ResultSetHeader>(statement, values))[0]);
      if (ending === 'COMMIT') outcome = 'inDoubt';
      await held.query(ending);
      held.release();
      return ending === 'COMMIT' ? 'acknowledged' : 'undone';
    } catch {
      connection?.destroy();
      return outcome;
    }
  }

  close(): Promise<void> {
    // Connections to a server that was killed cannot close cleanly.
    return this.pool.end().catch(() => undefined);
  }
}
