import { mysqlSecurityOf } from '@huojia/platform/runtime';
import type { RowDataPacket } from 'mysql2/promise';

export type Query = <Row>(statement: string, values?: unknown[]) => Promise<Row[]>;

/** Opens one connection for the work. The driver is loaded on demand, since most commands do not need it. */
export async function withMysql<T>(url: string, work: (query: Query) => Promise<T>): Promise<T> {
  const { createConnection } = await import('mysql2/promise');
  const connection = await createConnection({
    uri: url,
    ...mysqlSecurityOf(url),
    connectTimeout: 5000,
  });
  try {
    return await work(
      async <Row>(statement: string, values?: unknown[]) =>
        (await connection.query<RowDataPacket[]>(statement, values))[0] as Row[],
    );
  } finally {
    await connection.end().catch(() => connection.destroy());
  }
}

export type MysqlProduct = 'MariaDB' | 'MySQL';

export async function readMysqlVersion(query: Query): Promise<{ product: MysqlProduct; version: string }> {
  const [{ version } = { version: '' }] = await query<{ version: string }>('SELECT VERSION() AS version');
  return { product: version.includes('MariaDB') ? 'MariaDB' : 'MySQL', version };
}
