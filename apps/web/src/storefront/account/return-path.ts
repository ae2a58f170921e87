const ACCOUNT_PAGE = /^\/(sign-in|register)\/?($|[?#])/i;
/** A browser reads `//host` and `/\host` as another site, and drops tabs and line breaks before it does. */
const OWN_PATH = /^\/(?![/\\])[^\t\n\r]*$/;

/** Where to go after signing in. Anyone can write `next` into a link, so only a path of this shop counts. */
export function returnPath(next: unknown): string {
  return typeof next === 'string' && OWN_PATH.test(next) && !ACCOUNT_PAGE.test(next) ? next : '/';
}
