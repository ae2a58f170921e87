/**
 * mysql2's options for a URL. `?ssl=true` checks the certificate and its name, and `?ssl={…}` takes mysql2's own JSON.
 * TypeORM drops a URL's query, and would otherwise connect in plain text.
 */
export function mysqlTlsOf(url: string): { ssl?: object } {
  const { searchParams } = new URL(url);
  if ([...searchParams.keys()].some((name) => /^(ssl[-_]?mode|(use|require)ssl|tls)$/i.test(name)))
    throw new Error('In a MySQL URL, ask for TLS with ?ssl=true');
  const ssl = searchParams.get('ssl');
  if (ssl === null || ssl === 'false') return {};
  if (ssl === 'true') return { ssl: { verifyIdentity: true } };
  if (ssl.startsWith('{')) return { ssl: { verifyIdentity: true, ...(JSON.parse(ssl) as object) } };
  throw new Error('In a MySQL URL, ssl must be true or false');
}
