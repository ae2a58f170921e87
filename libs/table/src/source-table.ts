import { chunk } from 'es-toolkit';
import { closest } from 'fastest-levenshtein';
import { createConnection, escapeId, type Connection } from 'mysql2/promise';
import { TableError } from './table-error';

const IDS_PER_PAGE = 5000;
const ROWS_PER_READ = 250;
const INTEGERS = ['tinyint', 'smallint', 'mediumint', 'int', 'bigint'];

export interface SourceOptions {
  from: string;
  table: string;
  id: string;
  since?: string;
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

export function withoutSecrets(url: string): string {
  const { username, host, pathname } = new URL(url);
  return `mysql://${username}@${host}${pathname}`;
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
    if (!URL.canParse(options.from) || !/^mysql:\/\/.+\/[^/?]+(\?|$)/.test(options.from))
      throw new TableError('--from needs a URL such as mysql://USER:PASSWORD@HOST:3306/DATABASE');
    const connection = await createConnection({
      uri: options.from,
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

  /**
   * Rows that change from now on get a later time than this, give or take the overlap. A program may write times of
   * another zone than the server's, so only a column that the server stamps goes by the clock alone.
   */
  async mark(): Promise<string | undefined> {
    if (this.options.since === undefined) return undefined;
    const { name, type, extra } = this.column(this.options.since);
    if (type !== 'timestamp' && type !== 'datetime')
      throw new TableError(`--since needs a TIMESTAMP or DATETIME column, and ${name} is ${type}.`);
    const isStamped = type === 'timestamp' && /on update/i.test(extra);
    const [mark] = isStamped
      ? ((await this.query('SELECT NOW()'))[0] ?? [])
      : await this.summarise([
          `LEAST(NOW(), GREATEST(COALESCE(MAX(${quoted(name)}), NOW()), '1971-01-01 00:00:00'))`,
        ]);
    return String(mark);
  }

  async summarise(expressions: readonly string[]): Promise<unknown[]> {
    return (await this.query(`SELECT ${expressions.join()} FROM ${quoted(this.options.table)}`))[0] ?? [];
  }

  /** Every id, by keyset, with whether its row has changed since a mark. */
  async *pages(
    mark: string | undefined,
    overlapSeconds: number,
  ): AsyncIterable<{ id: string; isChanged: boolean }[]> {
    const { table, since } = this.options;
    const id = quoted(this.id.name);
    const changed =
      since && mark
        ? `${quoted(since)} >= ${this.connection.escape(mark)} - INTERVAL ${overlapSeconds} SECOND`
        : '0';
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

  async wholeRows(ids: readonly string[]): Promise<Map<string, Row>> {
    if (ids.length === 0) return new Map();
    const [rows] = await this.connection.query(this.selectAmong(['*'], ids)).catch(explain);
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
