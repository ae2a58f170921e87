import { GMALL_ROWS, GMALL_TABLES, type GmallClaim, type GmallTable } from '@huojia/model';
import { mysqlTlsOf, namesMysqlDatabase } from '@huojia/server-urls';
import { chunk, sortBy } from 'es-toolkit';
import type { Connection } from 'mysql2/promise';
import { CommandError } from '../command-error';

const ROWS_PER_READ = 5000;

/** Without any other table or column, there is just less to import. */
const NEEDED: Partial<Record<GmallTable, readonly string[]>> = {
  base_category1: ['name'],
  base_category2: ['name', 'category1_id'],
  base_category3: ['name', 'category2_id'],
  spu_info: ['spu_name', 'category3_id'],
  sku_info: ['spu_id', 'sku_name', 'price'],
};
/** The earliest gmall had no shelf state: all that it had was on sale. */
const WHEN_ABSENT: Partial<Record<string, string>> = { is_sale: '1', is_default: '0', category_level: '3' };
const DELETED_FLAGS = ['is_deleted', 'is_delete', 'deleted'];

/** Older versions say catalog for category, begin their tables with pms_, and call an SPU a product. */
function spellingsOf(name: string): string[] {
  const older = name.replace('category', 'catalog');
  const others =
    { base_sale_attr_id: ['sale_attr_id'], category_id: ['catalog3_id', 'category3_id'] }[name] ?? [];
  return [name, older, older.replace('spu_', 'product_'), ...others].flatMap((each) => [each, `pms_${each}`]);
}

/** As it is stored there, under our column names. `deleted` is 1 or 0. */
export type SourceRow = { id: number; deleted: number } & Record<string, unknown>;

interface Source {
  table: string;
  columns: Map<string, string>;
}

/** A gmall database as of one moment, read only. */
export class GmallDatabase {
  private constructor(
    private readonly connection: Connection,
    private readonly sources: ReadonlyMap<GmallTable, Source>,
    /** Tables and columns that it lacks. */
    readonly absent: readonly string[],
  ) {}

  static async open(url: string): Promise<GmallDatabase> {
    if (!namesMysqlDatabase(url)) {
      throw new CommandError('--gmall needs a URL such as mysql://USER:PASSWORD@HOST:3306/gmall_product', 2);
    }
    const { createConnection } = await import('mysql2/promise');
    const connection = await createConnection({
      uri: url,
      ...mysqlTlsOf(url),
      charset: 'utf8mb4',
      supportBigNumbers: true,
    }).catch(explain);
    try {
      await connection.query('SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ');
      await connection.query('START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY');
      const [found] = await connection.query(
        'SELECT table_name AS owner, column_name AS name FROM information_schema.columns WHERE table_schema = DATABASE()',
      );
      const { sources, absent } = matchSchema(found as { owner: string; name: string }[]);
      return new GmallDatabase(connection, sources, absent);
    } catch (error) {
      connection.destroy();
      return explain(error);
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
        throw new CommandError(
          `${name} has the id ${range.highest}, which is too large for a JSON number. Renumber that table first.`,
        );
      }
      ranges[name] = { lowest: Number(range.lowest), highest: Number(range.highest) };
    }
    return ranges;
  }

  /** All of a table in order of id, or just some of its columns. */
  async *pages(name: GmallTable, only?: readonly string[]): AsyncGenerator<SourceRow[]> {
    for (let after = 0; ;) {
      const rows = await this.select(name, 'id > ? ORDER BY id LIMIT ?', [after, ROWS_PER_READ], only);
      const last = rows.at(-1);
      if (!last) return;
      yield rows;
      after = last.id;
    }
  }

  async byIds(name: GmallTable, ids: readonly number[]): Promise<SourceRow[]> {
    const parts = [];
    for (const some of chunk(ids, ROWS_PER_READ)) parts.push(await this.select(name, 'id IN (?)', [some]));
    return sortBy(parts.flat(), ['id']);
  }

  private async select(
    name: GmallTable,
    condition: string,
    values: unknown[],
    only?: readonly string[],
  ): Promise<SourceRow[]> {
    const source = this.sources.get(name);
    if (!source) return [];
    const columns = [...source.columns].filter(
      ([column]) => !only || ['id', 'deleted', ...only].includes(column),
    );
    const list = columns.map(([column, expression]) => `${expression} AS ${column}`).join(', ');
    return this.query(`SELECT ${list} FROM ${source.table} WHERE ${condition}`, values);
  }

  private async query<Row>(statement: string, values: unknown[] = []): Promise<Row[]> {
    return (await this.connection.query(statement, values).catch(explain))[0] as Row[];
  }
}

/** Every name that reaches a statement is one of our own spellings, in whatever case. */
function matchSchema(found: readonly { owner: string; name: string }[]): {
  sources: Map<GmallTable, Source>;
  absent: string[];
} {
  const pick = (names: readonly string[], spellings: readonly string[]): string | undefined =>
    spellings.map((spelling) => names.find((name) => name.toLowerCase() === spelling)).find(Boolean);
  const sources = new Map<GmallTable, Source>();
  const absent: string[] = [];
  for (const name of GMALL_TABLES) {
    const table = pick(
      found.map(({ owner }) => owner),
      spellingsOf(name),
    );
    const present = found.filter(({ owner }) => owner === table).map((column) => column.name);
    const lacking = NEEDED[name]?.find((column) => !pick(present, spellingsOf(column)));
    if (lacking) {
      throw new CommandError(
        `This is not a gmall product database: it has no ${table ? `column ${name}.${lacking}` : `table ${name}`}.`,
      );
    }
    if (!table) {
      absent.push(name);
      continue;
    }
    const flag = pick(present, DELETED_FLAGS);
    const columns = new Map([['deleted', flag ? `COALESCE(${flag} + 0, 0) <> 0` : '0']]);
    for (const column of Object.keys(GMALL_ROWS[name].shape)) {
      const spelled = pick(present, spellingsOf(column));
      if (!spelled) absent.push(`${name}.${column}`);
      columns.set(column, spelled ? expressionFor(column, spelled) : (WHEN_ABSENT[column] ?? 'NULL'));
    }
    sources.set(name, { table: `\`${table}\``, columns });
  }
  return { sources, absent };
}

function expressionFor(column: string, spelled: string): string {
  // A flag may be a number, a BIT or text.
  if (column.startsWith('is_')) return `COALESCE(${spelled} + 0 = 1, 0)`;
  if (column === 'create_time')
    return `IF(UNIX_TIMESTAMP(${spelled}) BETWEEN 1 AND 2147483647, FLOOR(UNIX_TIMESTAMP(${spelled})), NULL)`;
  return spelled;
}

function explain(error: unknown): never {
  if (error instanceof CommandError || !(error instanceof Error)) throw error;
  throw new CommandError(
    `The gmall database cannot be read: ${error.message || String((error as NodeJS.ErrnoException).code)}`,
  );
}
