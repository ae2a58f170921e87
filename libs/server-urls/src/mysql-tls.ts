/**
 * mysql2's options for a URL. `?ssl=true` checks the certificate and its name, and `?ssl={…}` takes mysql2's own JSON.
 * TypeORM drops a URL's query, and would otherwise connect in plain text.
 */
export function mysqlTlsOf(url: string): { ssl?: object } {
  const ssl = new URL(url).searchParams.get('ssl');
  if (ssl === null || ssl === 'false') return {};
  if (ssl === 'true') return { ssl: { verifyIdentity: true } };
  if (ssl.startsWith('{')) return { ssl: JSON.parse(ssl) as object };
  throw new Error('In a MySQL URL, ssl must be true or false');
}
