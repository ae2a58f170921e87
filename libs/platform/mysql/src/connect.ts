import { mysqlSecurityOf, requireVersion } from '@huojia/platform/runtime';
import { DataSource, type ObjectType } from 'typeorm';
import { migrate, type Migration } from './migrate';
import { SnakeNamingStrategy } from './snake-naming-strategy';

const POOL_SIZE = 20;
/** The most connections that transactions may use at once. Reads may use any connection that is free. */
export const WRITING_CONNECTIONS = 10;
/** Further connections, for transactions that wait in the server for a lock. */
export const WAITING_CONNECTIONS = 4;
const POOL_QUEUE_LIMIT = 2000;
/** The pool ends idle connections before the server would: see `IDLE_TIMEOUT_SECONDS` in session.ts. */
const IDLE_MS = 10_000;

export const DATABASE_OPTIONS = Symbol('database options');

export interface DatabaseOptions {
  url: string;
  entities: readonly ObjectType<unknown>[];
  migrations: readonly Migration[];
}

/** Opens the pool, checks the server's version, and runs the pending migrations. */
export async function connect({ url, entities, migrations }: DatabaseOptions): Promise<DataSource> {
  const source = await new DataSource({
    type: 'mysql',
    url,
    charset: 'utf8mb4',
    timezone: 'Z',
    // Ids come as numbers. DECIMAL still comes as a string.
    bigNumberStrings: false,
    connectTimeout: 5000,
    trace: false,
    poolSize: POOL_SIZE,
    extra: {
      ...mysqlSecurityOf(url),
      queueLimit: POOL_QUEUE_LIMIT,
      enableKeepAlive: true,
      idleTimeout: IDLE_MS,
      // mysql2 only watches for idle connections when this is under the pool's size.
      maxIdle: POOL_SIZE - 1,
      gracefulEnd: true,
    },
    entities: [...entities],
    namingStrategy: new SnakeNamingStrategy(),
    migrations: [...migrations],
  }).initialize();
  try {
    const [{ version }] = await source.query<[{ version: string }]>('SELECT VERSION() AS version');
    requireVersion(version.includes('MariaDB') ? 'MariaDB' : 'MySQL', version);
    await migrate(source);
    return source;
  } catch (error) {
    await source.destroy();
    throw error;
  }
}

export function databaseNameOf(url: string): string {
  return decodeURIComponent(new URL(url).pathname.slice(1));
}
