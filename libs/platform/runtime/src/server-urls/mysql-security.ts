const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Returns mysql2's security options for a URL. TypeORM drops a URL's query, and would otherwise connect in plain text. */
export function mysqlSecurityOf(url: string): { ssl?: object; allowPublicKeyRetrieval?: true } {
  const { hostname, searchParams } = new URL(url);
  // Without TLS, the password is encrypted with a public key that MySQL 8 sends, which a man in the middle could replace.
  const trustsNetwork =
    (searchParams.get('allowPublicKeyRetrieval') ?? String(LOOPBACK.test(hostname))) === 'true';
  return { ...tlsOf(searchParams), ...(trustsNetwork && { allowPublicKeyRetrieval: true }) };
}

/** `?ssl=true` checks the certificate and its name, and `?ssl={…}` takes mysql2's own JSON. */
function tlsOf(query: URLSearchParams): { ssl?: object } {
  if ([...query.keys()].some((name) => /^(ssl[-_]?mode|(use|require)ssl|tls)$/i.test(name)))
    throw new Error('In a MySQL URL, ask for TLS with ?ssl=true');
  const ssl = query.get('ssl');
  if (ssl === null || ssl === 'false') return {};
  if (ssl === 'true') return { ssl: { verifyIdentity: true } };
  if (ssl.startsWith('{')) return { ssl: { verifyIdentity: true, ...(JSON.parse(ssl) as object) } };
  throw new Error('In a MySQL URL, ssl must be true or false');
}
