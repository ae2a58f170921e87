import { resolve } from 'node:path';

/** Resolves a path against the folder where the user typed it, because npm runs scripts from the checkout's root. */
export function resolveUserPath(path: string): string {
  // Any program started by any npm script inherits INIT_CWD, and may have changed folder since.
  const movedByNpm = process.env['npm_package_json'] === resolve('package.json');
  return resolve((movedByNpm ? process.env['INIT_CWD'] : undefined) ?? '.', path);
}
