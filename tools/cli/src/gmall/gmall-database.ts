import type { GmallClaim, GmallTable } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { mysqlSecurityOf, namesMysqlDatabase } from '@huojia/platform/runtime';
import { chunk, sortBy } from 'es-toolkit';
import type { Connection } from 'mysql2/promise';
import { CommandError } from '../command-error';
import { ProblemError } from '../terminal/problem-error';
import { matchSchema, type SourceTable } from './match-schema';

const ROWS_PER_READ = 5000;

/** A row with gmall's values under our column names. `deleted` is 1 or 0. */
export type SourceRow = { id: number; deleted: number } & Record<string, unknown>;

/**
 * A read-only, consistent snapshot of a gmall database, which is the source for `huojia import --gmall`. See
 * docs/gmall.md.
 */
export class GmallDatabase {
  private constructor(
    /** The host and database name, without the credentials. */
    readonly name: string,
    private readonly connection: Connection,
    private readonly sources: ReadonlyMap<GmallTable, SourceTable>,
    /** The optional tables and columns that this database lacks. */
    readonly absent: readonly string[],
  ) {}

  static async open(url: string): Promise<GmallDatabase> {
    if (!namesMysqlDatabase(url)) {
      throw new ProblemError(problem('gmall.invalidUrl', {}), 2);
    }
    const { createConnection } = await import('mysql2/promise');
    const connection = await createConnection({
      uri: url,
      ...mysqlSecurityOf(url),
      charset: 'utf8mb4',
      supportBigNumbers: true,
    }).catch(throwAsCommandError);
    try {
      await connection.query('SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ');
      await connection.query('START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY');
      const [found] = await connection.query(
        'SELECT table_name AS owner, column_name AS name FROM information_schema.columns WHERE table_schema = DATABASE()',
      );
      const { sources, absent } = matchSchema(found as { owner: string; name: string }[]);
      const { host, pathname } = new URL(url);
      return new GmallDatabase(`gmall at ${host}${pathname}`, connection, sources, absent);
    } catch (error) {
      connection.destroy();
      return throwAsCommandError(error);
    }
  }

  close(): void {
    this.connection.destroy();
  }

  async idRanges(): Promise<GmallClaim['idRanges']> {
    const ranges: GmallClaim['idRanges'] = {};
    for (const [name, { table }] of this.sources) {
      const [range] = await this.query<{ lowest: number | string | null; highest: number | string }>(
        `SELECT MIN(id) AS lowest, MAX(id) AS highest FROM ${table} WHERE id > 0`,
      );
      if (!range?.lowest) continue;
      if (!(Number(range.highest) < Number.MAX_SAFE_INTEGER / 2)) {
        throw new ProblemError(problem('gmall.idTooLarge', { table: name, id: String(range.highest) }));
      }
      ranges[name] = { lowest: Number(range.lowest), highest: Number(range.highest) };
    }
    return ranges;
  }

  /** Pages through a table in order of id. `onlyColumns` limits the columns that are read. */
  async *pages(name: GmallTable, onlyColumns?: readonly string[]): AsyncGenerator<SourceRow[]> {
    for (let after = 0; ;) {
      const rows = await this.select(name, 'id > ? ORDER BY id LIMIT ?', [after, ROWS_PER_READ], onlyColumns);
      const last = rows.at(-1);
      if (!last) return;
      yield rows;
      after = last.id;
    }
  }

  async findByIds(name: GmallTable, ids: readonly number[]): Promise<SourceRow[]> {
    const parts = [];
    for (const batch of chunk(ids, ROWS_PER_READ)) parts.push(await this.select(name, 'id IN (?)', [batch]));
    return sortBy(parts.flat(), ['id']);
  }

  private async select(
    name: GmallTable,
    condition: string,
    values: unknown[],
    onlyColumns?: readonly string[],
  ): Promise<SourceRow[]> {
    const source = this.sources.get(name);
    if (!source) return [];
    const columns = [...source.columns].filter(
      ([column]) => !onlyColumns || ['id', 'deleted', ...onlyColumns].includes(column),
    );
    const list = columns.map(([column, expression]) => `${expression} AS ${column}`).join(', ');
    return this.query(`SELECT ${list} FROM ${source.table} WHERE ${condition}`, values);
  }

  private async query<Row>(statement: string, values: unknown[] = []): Promise<Row[]> {
    return (await this.connection.query(statement, values).catch(throwAsCommandError))[0] as Row[];
  }
}

function throwAsCommandError(error: unknown): never {
  if (error instanceof CommandError || !(error instanceof Error)) throw error;
  const detail = error.message || String((error as NodeJS.ErrnoException).code);
  throw new ProblemError(problem('gmall.unreadable', { detail }));
}
