import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** These must cover every input of the `build` target in nx.json. Covering more only costs a run of Nx. */
const SHARED_SOURCES = [
  'libs',
  'tools',
  '.swcrc',
  'nx.json',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'tsconfig.json',
];

/**
 * Hashes the names, sizes and change times of all files that could go into a program. It reads no file's
 * content, so it is cheap enough to call before every command and to poll.
 * @param {string} root
 * @param {string} program
 * @returns {string}
 */
export function sourcesHash(root, program) {
  const hash = createHash('sha256').update(process.version);
  for (const path of [`apps/${program}`, ...SHARED_SOURCES]) addPath(hash, root, path);
  return hash.digest('hex');
}

/**
 * @param {import('node:crypto').Hash} hash
 * @param {string} root
 * @param {string} path
 */
function addPath(hash, root, path) {
  // Editors save by renaming, so a file may be missing for an instant.
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) {
    hash.update(`${path} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}\n`);
    return;
  }
  for (const name of readdirSync(join(root, path)).sort()) {
    if (!name.startsWith('.') && !name.endsWith('.spec.ts')) addPath(hash, root, `${path}/${name}`);
  }
}
