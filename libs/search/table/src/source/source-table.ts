import { problem } from '@huojia/messages';
import { chunk } from 'es-toolkit';
import { closest } from 'fastest-levenshtein';
import { escapeId, type Connection } from 'mysql2/promise';
import { TableError } from '../table-error';
import { connectToMysql, rethrowMysqlError } from './connection';

const IDS_PER_PAGE = 5000;
const ROWS_PER_BATCH = 250;
const INTEGER_TYPES = ['tinyint', 'smallint', 'mediumint', 'int', 'bigint'];
const BINARY_OR_SPATIAL_TYPE = /blob|binary|geom|point|linestring|polygon|vector/;

export interface SourceOptions {
  /** The MySQL URL. */
  from: string;
  table: string;
  /** The name of a unique column. */
  id: string;
}

export interface SourceColumn {
  name: string;
  /** MySQL's type without its length, such as `varchar`. */
  type: string;
  /** The scale of a number, or the fractional seconds precision of a time. */
  decimals: number;
  /** The EXTRA column of information_schema, which says whether the column has ON UPDATE. */
  extra: string;
}

export type Row = Record<string, unknown>;

export const quoteName = (name: string): string => escapeId(name, true);

/** Read-only access to the user's MySQL table. Ids are strings here, because a BIGINT may not fit in a number. */
export class SourceTable {
  database = '';
  columns: SourceColumn[] = [];

  private constructor(
    private readonly connection: Connection,
    private readonly options: SourceOptions,
  ) {}

  /** Connects, loads the table's columns, runs the work and disconnects. */
  static async use<T>(options: SourceOptions, work: (source: SourceTable) => Promise<T>): Promise<T> {
    const connection = await connectToMysql(options.from);
    try {
      const source = new SourceTable(connection, options);
      // This turns NO_BACKSLASH_ESCAPES off, because mysql2 escapes strings with backslashes.
      await source.query("SET sql_mode = ''");
      await source.loadColumns();
      return await work(source);
    } finally {
      await connection.end().catch(() => undefined);
    }
  }

  get idColumn(): SourceColumn {
    return this.getColumn(this.options.id);
  }

  /** The name is case-insensitive, as it is in MySQL. */
  getColumn(name: string): SourceColumn {
    const column = this.columns.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
    if (column) return column;
    const names = this.columns.map((candidate) => candidate.name);
    throw new TableError(
      problem('tableIndex.badSource', {
        kind: 'noColumn',
        table: this.options.table,
        column: name,
        nearest: closest(name, names),
      }),
    );
  }

  /** The id must be unique and not NULL, or keyset pagination would skip rows. */
  async validateIdColumn(): Promise<void> {
    const { name, type } = this.idColumn;
    if (![...INTEGER_TYPES, 'char', 'varchar', 'uuid'].includes(type))
      throw new TableError(problem('tableIndex.badSource', { kind: 'idType', column: name, type }));
    const uniqueIndexes = await this.query(
      `SELECT 1 FROM information_schema.statistics WHERE table_schema = DATABASE() AND table_name = ? AND non_unique = 0
       GROUP BY index_name HAVING COUNT(*) = 1 AND MAX(column_name) = ? AND MAX(nullable) = ''`,
      [this.options.table, name],
    );
    if (uniqueIndexes.length > 0) return;
    const [duplicates] = await this.aggregate([`COUNT(*) - COUNT(DISTINCT ${quoteName(name)})`]);
    if (duplicates !== 0)
      throw new TableError(problem('tableIndex.badSource', { kind: 'idNotUnique', column: name }));
  }

  /** Evaluates aggregate expressions over the whole table. */
  async aggregate(expressions: readonly string[]): Promise<unknown[]> {
    const [row = []] = await this.query(`SELECT ${expressions.join()} FROM ${quoteName(this.options.table)}`);
    return row;
  }

  /** Yields every id by keyset pagination, each with whether its row satisfies the SQL condition. */
  async *scanIds(changedCondition: string): AsyncIterable<{ id: string; isChanged: boolean }[]> {
    const table = quoteName(this.options.table);
    const idName = quoteName(this.idColumn.name);
    let where = '';
    for (;;) {
      const rows = await this.query(
        `SELECT ${idName}, ${changedCondition} FROM ${table} ${where} ORDER BY ${idName} LIMIT ${IDS_PER_PAGE}`,
      );
      const page = rows.map(([id, isChanged]) => ({ id: String(id), isChanged: isChanged === 1 }));
      yield page;
      const last = page[IDS_PER_PAGE - 1];
      if (!last) return;
      where = `WHERE ${idName} > ${this.toIdLiteral(last.id)}`;
    }
  }

  /** Selects expressions for the ids, in small batches because rows may be large. A deleted row has no values. */
  async *selectInBatches(
    ids: readonly string[],
    expressions: readonly string[],
  ): AsyncIterable<[id: string, values?: unknown[]][]> {
    for (const batch of chunk(ids, expressions.length > 0 ? ROWS_PER_BATCH : IDS_PER_PAGE)) {
      const rows = await this.query(this.buildSelect([quoteName(this.idColumn.name), ...expressions], batch));
      const valuesById = new Map(rows.map(([id, ...values]) => [String(id), values]));
      yield batch.map((id) => [id, valuesById.get(id)]);
    }
  }

  /** Returns the rows by id, with every column except the binary, spatial and excluded ones. */
  async findRows(ids: readonly string[], excludedColumns: readonly string[]): Promise<Map<string, Row>> {
    if (ids.length === 0) return new Map();
    const names = this.columns
      .filter(({ name, type }) => !BINARY_OR_SPATIAL_TYPE.test(type) && !excludedColumns.includes(name))
      .map(({ name }) => quoteName(name));
    const [rows] = await this.connection.query(this.buildSelect(names, ids)).catch(rethrowMysqlError);
    return new Map((rows as Row[]).map((row) => [String(row[this.idColumn.name]), row]));
  }

  /** Returns the offset of the server's time zone, such as `+08:00`. */
  async getUtcOffset(): Promise<string> {
    const [[offset] = []] = await this.query("SELECT TIME_FORMAT(TIMEDIFF(NOW(), UTC_TIMESTAMP()), '%H:%i')");
    return String(offset).replace(/^\d/, '+$&');
  }

  async getServerMicroseconds(): Promise<number> {
    const [[now] = []] = await this.query('SELECT CAST(UNIX_TIMESTAMP(NOW(6)) * 1000000 AS SIGNED)');
    return Number(now);
  }

  private async query(sql: string, values?: string[]): Promise<unknown[][]> {
    const [rows] = await this.connection.query({ sql, rowsAsArray: true }, values).catch(rethrowMysqlError);
    return rows as unknown[][];
  }

  private buildSelect(expressions: readonly string[], ids: readonly string[]): string {
    const idList = ids.map((id) => this.toIdLiteral(id)).join();
    return `SELECT ${expressions.join()} FROM ${quoteName(this.options.table)} WHERE ${quoteName(this.idColumn.name)} IN (${idList})`;
  }

  /** An integer is left unquoted, because MySQL would compare a quoted one as a double and lose digits. */
  private toIdLiteral(id: string): string {
    return /^-?\d+$/.test(id) && INTEGER_TYPES.includes(this.idColumn.type) ? id : this.connection.escape(id);
  }

  private async loadColumns(): Promise<void> {
    const { table } = this.options;
    const rows = await this.query(
      `SELECT column_name, data_type, COALESCE(numeric_scale, datetime_precision, 0), extra, table_schema
       FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = ? ORDER BY ordinal_position`,
      [table],
    );
    if (rows.length === 0) {
      const tables = (await this.query('SHOW TABLES')).map(([name]) => String(name));
      const nearest = tables.length > 0 ? closest(table, tables) : '';
      throw new TableError(problem('tableIndex.badSource', { kind: 'noTable', table, nearest }));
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
