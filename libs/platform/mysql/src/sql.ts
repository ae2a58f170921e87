import type { ResultSetHeader } from 'mysql2';
import type { DataSource, EntityManager, ObjectLiteral, ObjectType } from 'typeorm';
import { createEntityManager, type EntityRepository } from './entity-manager';

/**
 * Runs queries, either on the pool (`Database`) or inside a transaction. A repository method that may be part of a
 * transaction takes a `Sql` parameter. In handwritten SQL, an array parameter expands to a list.
 */
export abstract class Sql {
  private manager?: EntityManager;

  /** Throws while the database is not connected. */
  abstract get dataSource(): DataSource;

  /** Whether TypeORM may take row locks through this object. */
  protected readonly allowsRowLocks: boolean = false;

  protected abstract run(statement: string, parameters: unknown[]): Promise<unknown>;

  /** Throws while the database is not connected, so call it inside an `async` method. */
  repository<Entity extends ObjectLiteral>(entity: ObjectType<Entity>): EntityRepository<Entity> {
    this.manager ??= createEntityManager(this.dataSource, this.run.bind(this), this.allowsRowLocks);
    return this.manager.getRepository(entity);
  }

  /** Inserts entities that all have the same properties, in one statement. Returns the first generated id, or 0. */
  async insert<Entity extends ObjectLiteral>(
    entity: ObjectType<Entity>,
    rows: readonly Partial<Entity>[],
  ): Promise<number> {
    const [first] = rows;
    if (!first) return 0;
    const { driver } = this.dataSource;
    const { tableName, columns } = this.dataSource.getMetadata(entity);
    const given = columns.filter(({ propertyName }) => propertyName in first);
    const stored = rows.map((row) => {
      const values: Record<string, unknown> = {};
      for (const column of given)
        values[column.databaseName] = driver.preparePersistentValue(row[column.propertyName], column);
      return values;
    });
    return (await this.insertRows(tableName, stored))?.insertId ?? 0;
  }

  /** Like `insert`, for code that knows its table and columns only at run time. The keys are column names. */
  async insertRows(
    table: string,
    rows: readonly Readonly<Record<string, unknown>>[],
  ): Promise<ResultSetHeader | undefined> {
    if (!rows[0]) return undefined;
    const columns = Object.keys(rows[0]);
    const values = rows.map((row) => columns.map((column) => row[column]));
    return this.execute('INSERT INTO ?? (??) VALUES ?', [table, columns, values]);
  }

  async rows<Row>(statement: string, parameters: unknown[] = []): Promise<Row[]> {
    return (await this.run(statement, parameters)) as Row[];
  }

  async first<Row>(statement: string, parameters: unknown[] = []): Promise<Row | undefined> {
    return (await this.rows<Row>(statement, parameters))[0];
  }

  /** For a statement whose one parameter is `IN (?)`, where an empty list would be a syntax error. */
  async rowsIn<Row>(statement: string, values: readonly unknown[]): Promise<Row[]> {
    return values.length === 0 ? [] : this.rows<Row>(statement, [values]);
  }

  async execute(statement: string, parameters: unknown[] = []): Promise<ResultSetHeader> {
    return (await this.run(statement, parameters)) as ResultSetHeader;
  }
}
