import type { DataSource, MigrationInterface, QueryRunner } from 'typeorm';

export type Migration = new () => MigrationInterface;

const LOCK = "CONCAT(LEFT(DATABASE(), 50), '.migrations')";
const LOCK_WAIT_SECONDS = 600;

/**
 * MySQL commits each DDL statement by itself, so write idempotent statements, in case the process is killed.
 * @param name ends in the 13-digit timestamp by which TypeORM orders migrations
 */
export function migration(name: string, statements: readonly string[]): Migration {
  return class {
    readonly name = name;

    async up(runner: QueryRunner): Promise<void> {
      for (const statement of statements) await runner.query(statement);
    }

    down(): Promise<void> {
      return Promise.reject(new Error('Migrations only go forward: restore a backup instead.'));
    }
  };
}

/** MySQL has no ADD COLUMN IF NOT EXISTS. */
export function unlessColumnExists(table: string, column: string, statement: string): string[] {
  return [
    `SET @statement = IF(
      EXISTS (SELECT 1 FROM information_schema.columns
        WHERE table_schema = DATABASE() AND table_name = '${table}' AND column_name = '${column}'),
      'DO 0', '${statement.replaceAll("'", "''")}')`,
    'PREPARE conditional FROM @statement',
    'EXECUTE conditional',
    'DEALLOCATE PREPARE conditional',
  ];
}

/** Holds a named lock, so that of several instances that start together only one migrates. */
export async function migrate(source: DataSource): Promise<void> {
  const lockHolder = source.createQueryRunner();
  try {
    const [lock] = (await lockHolder.query(`SELECT GET_LOCK(${LOCK}, ${LOCK_WAIT_SECONDS}) AS taken`)) as {
      taken: number;
    }[];
    if (lock?.taken !== 1)
      throw new Error('Another instance of this service is still migrating the database');
    await source.runMigrations({ transaction: 'none' });
    await lockHolder.query(`DO RELEASE_LOCK(${LOCK})`);
  } finally {
    await lockHolder.release();
  }
}
