import { Sql } from '@huojia/platform/mysql';
import type { Columns } from '../../database/row';

/** Wraps a transaction, and records the rows that `insert` and `insertRows` add. It does not see a handwritten INSERT. */
export class InsertRecorder extends Sql {
  protected override readonly allowsRowLocks = true;
  private readonly inserts: { table: string; givenIds: unknown[]; firstGeneratedId: number }[] = [];

  constructor(private readonly transaction: Sql) {
    super();
  }

  get dataSource(): Sql['dataSource'] {
    return this.transaction.dataSource;
  }

  override async insertRows(table: string, rows: readonly Columns[]): ReturnType<Sql['insertRows']> {
    const result = await this.transaction.insertRows(table, rows);
    if (result)
      this.inserts.push({ table, givenIds: rows.map((row) => row['id']), firstGeneratedId: result.insertId });
    return result;
  }

  /** @param step the distance between the ids that one statement generates */
  insertedIds(table: string, step: number): number[] {
    return this.inserts
      .filter((insert) => insert.table === table)
      .flatMap(({ givenIds, firstGeneratedId }) =>
        givenIds.map((id, index) => Number(id ?? firstGeneratedId + index * step)),
      );
  }

  protected run(statement: string, parameters: unknown[]): Promise<unknown> {
    return this.transaction.rows(statement, parameters);
  }
}
