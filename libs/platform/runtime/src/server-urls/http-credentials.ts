/** The user name that marks a URL's password as an API key. Case matters, since some hosts have a user `apikey`. */
const API_KEY_USER = 'ApiKey';

/** Returns the key of `https://ApiKey:KEY@HOST`, where `KEY` is what Elasticsearch calls the encoded API key. */
export function apiKeyOf(address: string): string | undefined {
  const { username, password } = new URL(address);
  return username === API_KEY_USER ? decodeURIComponent(password) : undefined;
}

/** Splits `http://USER:PASSWORD@HOST`, which `fetch` refuses, into a plain URL and the headers to send with it. */
export function splitCredentials(address: string): { url: string; headers: Record<string, string> } {
  const url = new URL(address);
  const credentials = decodeURIComponent(`${url.username}:${url.password}`);
  if (credentials === ':') return { url: address, headers: {} };
  url.username = '';
  url.password = '';
  const apiKey = apiKeyOf(address);
  const authorization =
    apiKey === undefined ? `Basic ${Buffer.from(credentials).toString('base64')}` : `ApiKey ${apiKey}`;
  return { url: url.href, headers: { authorization } };
}
