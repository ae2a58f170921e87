import { resolve } from 'node:path';

/** Resolves a path against where the user typed it: npm runs scripts from the root of the checkout. */
export function resolveUserPath(path: string): string {
  // Any program started by any npm script inherits INIT_CWD, and may have changed folder since.
  const movedByNpm = process.env['npm_package_json'] === resolve('package.json');
  return resolve((movedByNpm ? process.env['INIT_CWD'] : undefined) ?? '.', path);
}
