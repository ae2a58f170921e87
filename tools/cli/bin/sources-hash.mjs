import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Together with a program's own folders, these paths must cover every input to its build. Listing too much only costs
 * an extra run of Nx.
 */
const SHARED_SOURCES = [
  'libs',
  '.swcrc',
  'nx.json',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'tsconfig.json',
];

/**
 * Hashes the content of a program's sources. Times and owners are left out, so that a built checkout can be copied,
 * given to another user or made read-only, and still needs no build.
 * @param {string} root
 * @param {string} program
 * @returns {string}
 */
export function sourcesHash(root, program) {
  return hashSources(root, program, (file) => readFileSync(file));
}

/**
 * Changes whenever one of a program's sources is written, even if a later edit restores its content.
 * @param {string} root
 * @param {string} program
 * @returns {string}
 */
export function changeTimesHash(root, program) {
  return hashSources(root, program, (file) => String(statSync(file).ctimeMs));
}

/**
 * @param {string} root
 * @param {string} program
 * @param {(file: string) => Buffer | string} read What to hash for each file.
 * @returns {string}
 */
function hashSources(root, program, read) {
  const hash = createHash('sha256');
  const app = `apps/${program}`;

  /** @param {string} path */
  function add(path) {
    if (path.endsWith('.spec.ts') || path === `${app}/test`) return;
    const file = join(root, path);
    try {
      if (!statSync(file).isDirectory()) hash.update(path).update(read(file));
      else for (const name of readdirSync(file).sort()) if (!name.startsWith('.')) add(`${path}/${name}`);
    } catch (error) {
      // Editors save by renaming, so a file may be missing for an instant.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ENOENT') throw error;
    }
  }

  // A tool may import other tools, but an app may not.
  const ownSources = existsSync(join(root, app)) ? [app, 'tools/build'] : ['tools'];
  for (const path of [...ownSources, ...SHARED_SOURCES]) add(path);
  return hash.digest('hex');
}
