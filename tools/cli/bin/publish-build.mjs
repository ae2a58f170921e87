// Nx deletes and rewrites build/NAME on every run, even on a cache hit. Programs therefore run from a copy
// in dist/NAME, where a file is replaced only when it differs, and atomically.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const HASH_FILE = 'build.sha256';

/**
 * Makes dist/NAME a copy of build/NAME. The caller must hold the build lock.
 * @param {string} root
 * @param {string} program
 * @returns {boolean} False, with nothing copied, if another Nx process is rewriting build/NAME.
 */
export function publishBuild(root, program) {
  const files = readCompleteBuild(join(root, 'build', program));
  if (!files) return false;

  // The npm packages are not bundled, so a change to them also makes a different program.
  const hash = createHash('sha256').update(readFileSync(join(root, 'package-lock.json')));
  for (const [path, content] of files) hash.update(path).update(content);
  files.set(HASH_FILE, Buffer.from(hash.digest('hex')));

  const folder = join(root, 'dist', program);
  for (const [path, content] of files) {
    const target = join(folder, path);
    if (readIfExists(target)?.equals(content)) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(`${folder}.partial`, content);
    renameSync(`${folder}.partial`, target);
  }
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!files.has(path) && statSync(join(folder, path)).isFile()) rmSync(join(folder, path));
  }
  return true;
}

/**
 * The hash of the program in dist/NAME, or undefined if it is not built. `up` restarts a service when this changes.
 * @param {string} root
 * @param {string} program
 * @returns {string | undefined}
 */
export function builtHash(root, program) {
  const folder = join(root, 'dist', program);
  const entry = program === 'web' ? 'site/index.html' : 'main.js';
  return existsSync(join(folder, entry)) ? readIfExists(join(folder, HASH_FILE))?.toString() : undefined;
}

/**
 * @param {string} folder
 * @returns {Map<string, Buffer> | undefined} The content of each file, unless one is missing or incomplete.
 */
function readCompleteBuild(folder) {
  const checksums = readIfExists(join(folder, 'checksums.json'))?.toString();
  if (!checksums?.endsWith('}')) return undefined;
  const files = new Map();
  for (const [path, checksum] of Object.entries(JSON.parse(checksums))) {
    const content = readIfExists(join(folder, path));
    if (!content || createHash('sha256').update(content).digest('hex') !== checksum) return undefined;
    files.set(path, content);
  }
  return files;
}

/**
 * @param {string} path
 * @returns {Buffer | undefined}
 */
function readIfExists(path) {
  try {
    return readFileSync(path);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'ENOENT') return undefined;
    throw error;
  }
}
