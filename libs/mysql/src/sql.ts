import type { ResultSetHeader } from 'mysql2';

/** Runs statements, on the pool or inside a transaction. An array parameter expands to a list. */
export abstract class Sql {
  protected abstract run(statement: string, parameters: unknown[]): Promise<unknown>;

  async rows<Row>(statement: string, parameters: unknown[] = []): Promise<Row[]> {
    return (await this.run(statement, parameters)) as Row[];
  }

  async first<Row>(statement: string, parameters: unknown[] = []): Promise<Row | undefined> {
    return (await this.rows<Row>(statement, parameters))[0];
  }

  /** For a statement whose one parameter is `IN (?)`, where an empty list would be a syntax error. */
  async rowsAmong<Row>(statement: string, values: readonly unknown[]): Promise<Row[]> {
    return values.length === 0 ? [] : this.rows<Row>(statement, [values]);
  }

  async execute(statement: string, parameters: unknown[] = []): Promise<ResultSetHeader> {
    return (await this.run(statement, parameters)) as ResultSetHeader;
  }

  /** Inserts rows that all have the same keys, in one statement. */
  async insert(
    table: string,
    rows: readonly Readonly<Record<string, unknown>>[],
  ): Promise<ResultSetHeader | undefined> {
    if (!rows[0]) return undefined;
    const columns = Object.keys(rows[0]);
    const values = rows.map((row) => columns.map((column) => row[column]));
    return this.execute('INSERT INTO ?? (??) VALUES ?', [table, columns, values]);
  }
}
