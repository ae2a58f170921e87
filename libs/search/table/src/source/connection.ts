import { problem } from '@huojia/messages';
import { mysqlSecurityOf, namesMysqlDatabase } from '@huojia/platform/runtime';
import { attempt } from 'es-toolkit';
import { createConnection, type Connection } from 'mysql2/promise';
import { TableError } from '../table-error';

export async function connectToMysql(url: string): Promise<Connection> {
  const [decodingError] = attempt(() => decodeURIComponent(url));
  if (!namesMysqlDatabase(url) || decodingError)
    throw new TableError(problem('tableIndex.badUrl', { kind: 'from' }));
  const connection = await createConnection({
    uri: url,
    ...mysqlSecurityOf(url),
    charset: 'utf8mb4',
    supportBigNumbers: true,
    dateStrings: true,
    jsonStrings: true,
  }).catch(rethrowMysqlError);
  // A connection that is lost between queries makes the next query fail, so the event needs no handling.
  connection.on('error', () => undefined);
  return connection;
}

/** Returns the form of a MySQL URL that is safe to store in an index's metadata. */
export function withoutPassword(url: string): string {
  const { username, host, pathname } = new URL(url);
  return `mysql://${username}@${host}${pathname}${mysqlSecurityOf(url).ssl ? '?ssl=true' : ''}`;
}

export function rethrowMysqlError(error: unknown): never {
  const { code = '', message } = error as { code?: string; message: string };
  const kind = code === 'ER_ACCESS_DENIED_ERROR' ? 'mysqlPassword' : 'mysql';
  throw new TableError(problem('tableIndex.serverFailed', { kind, detail: message || code }));
}
