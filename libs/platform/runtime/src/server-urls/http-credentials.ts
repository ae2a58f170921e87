/** Splits `http://USER:PASSWORD@HOST`, which `fetch` refuses, into a plain URL and the headers to send with it. */
export function splitCredentials(address: string): { url: string; headers: Record<string, string> } {
  const url = new URL(address);
  const credentials = decodeURIComponent(`${url.username}:${url.password}`);
  if (credentials === ':') return { url: address, headers: {} };
  url.username = '';
  url.password = '';
  return {
    url: url.href,
    headers: { authorization: `Basic ${Buffer.from(credentials).toString('base64')}` },
  };
}
