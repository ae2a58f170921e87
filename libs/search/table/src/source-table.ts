import { mysqlSecurityOf, namesMysqlDatabase } from '@huojia/platform/runtime';
import { attempt, chunk } from 'es-toolkit';
import { closest } from 'fastest-levenshtein';
import { createConnection, escapeId, type Connection } from 'mysql2/promise';
import { TableError } from './table-error';

const IDS_PER_PAGE = 5000;
const ROWS_PER_READ = 250;
const INTEGERS = ['tinyint', 'smallint', 'mediumint', 'int', 'bigint'];

const UNSHOWN = /blob|binary|geom|point|linestring|polygon|vector/;

export interface SourceOptions {
  from: string;
  table: string;
  id: string;
}

export interface SourceColumn {
  name: string;
  /** Such as `varchar`. */
  type: string;
  /** Digits after the point, of a number or of a time's seconds. */
  decimals: number;
  extra: string;
}

type Row = Record<string, unknown>;

export const quoted = (name: string): string => escapeId(name, true);

export function withoutPassword(url: string): string {
  const { username, host, pathname } = new URL(url);
  return `mysql://${username}@${host}${pathname}${mysqlSecurityOf(url).ssl ? '?ssl=true' : ''}`;
}

/** A table that is only read. Its ids are text here, since some have more digits than a number holds. */
export class SourceTable {
  database = '';
  columns: SourceColumn[] = [];

  private constructor(
    private readonly connection: Connection,
    readonly options: SourceOptions,
  ) {}

  static async using<T>(options: SourceOptions, work: (source: SourceTable) => Promise<T>): Promise<T> {
    if (!namesMysqlDatabase(options.from) || attempt(() => decodeURIComponent(options.from))[0])
      throw new TableError(
        '--from needs a URL such as mysql://USER:PASSWORD@HOST:3306/DATABASE, with the password percent-encoded.',
      );
    const connection = await createConnection({
      uri: options.from,
      ...mysqlSecurityOf(options.from),
      charset: 'utf8mb4',
      supportBigNumbers: true,
      dateStrings: true,
      jsonStrings: true,
    }).catch(explain);
    // A connection lost between queries fails the next one.
    connection.on('error', () => undefined);
    try {
      const source = new SourceTable(connection, options);
      await source.readColumns();
      return await work(source);
    } finally {
      await connection.end().catch(() => undefined);
    }
  }

  get id(): SourceColumn {
    return this.column(this.options.id);
  }

  /** As written in any case. */
  column(name: string): SourceColumn {
    const column = this.columns.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (column) return column;
    const nearest = closest(
      name,
      this.columns.map((each) => each.name),
    );
    throw new TableError(`${this.options.table} has no column ${name}. The nearest is ${nearest}.`);
  }

  /** Paging by a column that repeats would skip rows. */
  async checkId(): Promise<void> {
    const { name, type } = this.id;
    if (![...INTEGERS, 'char', 'varchar', 'uuid'].includes(type))
      throw new TableError(`--id needs a column of whole numbers or text, and ${name} is ${type}.`);
    const keys = await this.query(
      `SELECT 1 FROM information_schema.statistics WHERE table_schema = DATABASE() AND table_name = ? AND non_unique = 0
       GROUP BY index_name HAVING COUNT(*) = 1 AND MAX(column_name) = ? AND MAX(nullable) = ''`,
      [this.options.table, name],
    );
    if (keys.length > 0) return;
    const [repeats] = await this.summarise([`COUNT(*) - COUNT(DISTINCT ${quoted(name)})`]);
    if (repeats !== 0) throw new TableError(`--id needs a unique column, and ${name} has repeats or NULLs.`);
  }

  async summarise(expressions: readonly string[]): Promise<unknown[]> {
    return (await this.query(`SELECT ${expressions.join()} FROM ${quoted(this.options.table)}`))[0] ?? [];
  }

  /** Every id, by keyset, with whether its row meets a condition. */
  async *pages(changed: string): AsyncIterable<{ id: string; isChanged: boolean }[]> {
    const [{ table }, id] = [this.options, quoted(this.id.name)];
    for (let where = ''; ;) {
      const rows = await this.query(
        `SELECT ${id}, ${changed} FROM ${quoted(table)} ${where} ORDER BY ${id} LIMIT ${IDS_PER_PAGE}`,
      );
      const page = rows.map(([found, isChanged]) => ({ id: String(found), isChanged: isChanged === 1 }));
      yield page;
      const last = page[IDS_PER_PAGE - 1];
      if (!last) return;
      where = `WHERE ${id} > ${this.literal(last.id)}`;
    }
  }

  /** A few at a time, since rows may be large. An id whose row is gone comes with none. */
  async *cellsOf(
    ids: readonly string[],
    expressions: readonly string[],
  ): AsyncIterable<[id: string, cells?: unknown[]][]> {
    for (const batch of chunk(ids, expressions.length > 0 ? ROWS_PER_READ : IDS_PER_PAGE)) {
      const rows = await this.query(this.selectAmong([quoted(this.id.name), ...expressions], batch));
      const found = new Map(rows.map(([id, ...cells]) => [String(id), cells]));
      yield batch.map((id) => [id, found.get(id)]);
    }
  }

  /** With no binary or spatial column, and none of those that are `withheld`. */
  async wholeRows(ids: readonly string[], withheld: readonly string[]): Promise<Map<string, Row>> {
    if (ids.length === 0) return new Map();
    const shown = this.columns
      .filter(({ name, type }) => !UNSHOWN.test(type) && !withheld.includes(name))
      .map(({ name }) => quoted(name));
    const [rows] = await this.connection.query(this.selectAmong(shown, ids)).catch(explain);
    return new Map((rows as Row[]).map((row) => [String(row[this.id.name]), row]));
  }

  async query(sql: string, values?: string[]): Promise<unknown[][]> {
    return (await this.connection.query({ sql, rowsAsArray: true }, values).catch(explain))[0] as unknown[][];
  }

  private selectAmong(expressions: readonly string[], ids: readonly string[]): string {
    const among = ids.map((id) => this.literal(id)).join();
    return `SELECT ${expressions.join()} FROM ${quoted(this.options.table)} WHERE ${quoted(this.id.name)} IN (${among})`;
  }

  /** MySQL would compare a long number in quotes as a double. */
  private literal(id: string): string {
    return /^-?\d+$/.test(id) && INTEGERS.includes(this.id.type) ? id : this.connection.escape(id);
  }

  private async readColumns(): Promise<void> {
    // Our escaping takes the backslash to be special.
    await this.query("SET sql_mode = ''");
    const { table } = this.options;
    const rows = await this.query(
      `SELECT column_name, data_type, COALESCE(numeric_scale, datetime_precision, 0), extra, table_schema
       FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = ? ORDER BY ordinal_position`,
      [table],
    );
    if (rows.length === 0) {
      const tables = (await this.query('SHOW TABLES')).map(([name]) => String(name));
      const hint = tables.length > 0 ? ` The nearest is ${closest(table, tables)}.` : '';
      throw new TableError(`The database has no table ${table} that this user may read.${hint}`);
    }
    this.database = String(rows[0]?.[4]);
    this.columns = rows.map(([name, type, decimals, extra]) => ({
      name: String(name),
      type: String(type),
      decimals: Number(decimals),
      extra: String(extra),
    }));
  }
}

function explain(error: unknown): never {
  const { code = '', message } = error as { code?: string; message: string };
  const advice = code === 'ER_ACCESS_DENIED_ERROR' ? ' Check the user and password in --from.' : '';
  throw new TableError(`MySQL: ${message || code}.${advice}`);
}
