import type { ResultSetHeader } from 'mysql2';
import {
  QueryResult,
  type DataSource,
  type EntityManager,
  type ObjectLiteral,
  type Repository,
} from 'typeorm';

/**
 * TypeORM's repository, without the methods that would start a transaction of their own. Use `Database.transaction`
 * for those, and `Sql.insert`, which neither changes its argument nor reads the rows back.
 */
export type EntityRepository<Entity extends ObjectLiteral> = Omit<
  Repository<Entity>,
  'save' | 'remove' | 'softRemove' | 'recover' | 'insert' | 'clear' | 'manager'
>;

/**
 * An entity manager that has no connection of its own, and hands each statement to `run`. So a repository's statements
 * get the same deadline, transaction and error types as handwritten SQL.
 */
export function createEntityManager(
  source: DataSource,
  run: (statement: string, parameters: unknown[]) => Promise<unknown>,
  isInTransaction: boolean,
): EntityManager {
  const query = async (
    statement: string,
    parameters: unknown[] = [],
    isStructured = false,
  ): Promise<unknown> => {
    const raw = await run(statement, parameters);
    if (!isStructured) return raw;
    const outcome = Array.isArray(raw)
      ? { records: raw }
      : { affected: (raw as ResultSetHeader).affectedRows };
    return Object.assign(new QueryResult(), { raw }, outcome);
  };
  return Object.assign(source.createQueryRunner(), { query, isTransactionActive: isInTransaction }).manager;
}
