const ACCOUNT_PAGE = /^\/(sign-in|sign-up|register)\/?($|[?#])/i;
/** Browsers treat `//host` and `/\host` as another site, and strip tabs and line breaks before parsing a URL. */
const SAME_ORIGIN_PATH = /^\/(?![/\\])[^\t\n\r]*$/;

/**
 * Returns where to go after signing in. To prevent an open redirect, `next` is accepted only if it is a path on this
 * site.
 */
export function returnPath(next: unknown): string {
  return typeof next === 'string' && SAME_ORIGIN_PATH.test(next) && !ACCOUNT_PAGE.test(next) ? next : '/';
}
