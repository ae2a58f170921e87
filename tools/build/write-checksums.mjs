import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Writes checksums.json, which maps each file of a build to its SHA-256. A reader uses it to detect
 * that Nx is halfway through restoring the folder.
 * @param {string} folder
 */
export function writeChecksums(folder) {
  const checksums = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => {
      const content = readFileSync(join(folder, path));
      return [path, createHash('sha256').update(content).digest('hex')];
    });
  writeFileSync(join(folder, 'checksums.json'), JSON.stringify(Object.fromEntries(checksums)));
}
