/** Resolves a redirect against the shop's origin. Returns undefined unless it is a path or an http(s) address. */
export function redirectTarget(address: string, origin: string): URL | undefined {
  const isPath = address.startsWith('/');
  if (!isPath && !/^https?:\/\//i.test(address)) return undefined;
  try {
    const url = new URL(address, origin);
    // Browsers read //host and /\host as another site.
    return isPath && url.origin !== origin ? undefined : url;
  } catch {
    return undefined;
  }
}
