import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { runStep } from './run-step.mjs';

const tools = ['cli', 'chaos', 'bench', 'bare-route', 'search-peers'];
const sharedSources = [
  'libs',
  'tools/testkit/src/scratch-shop',
  'tools/build',
  '.swcrc',
  'tsconfig.base.json',
  'package-lock.json',
];

/**
 * An installed package has the built programs, and neither the sources nor the tools to build them.
 * @param {string} root
 * @returns {boolean}
 */
export function isPrebuilt(root) {
  return !existsSync(join(root, 'tools/build'));
}

/**
 * Builds those of the programs whose sources have changed.
 * @param {string} root
 * @param {readonly string[]} programs
 * @returns {Promise<void>}
 */
export async function buildPrograms(root, programs) {
  const outdated = () =>
    programs
      .map((program) => ({ program, hash: sourcesHash(root, program) }))
      .filter(({ program, hash }) => hash !== builtHash(root, program));
  if (isPrebuilt(root) || outdated().length === 0) return;

  await withLock(join(root, 'dist', 'build.lock'), { waiting: 'Waiting for another build…' }, async () => {
    // Hashed before the build, so that an edit made during it is built next time.
    const builds = outdated();
    if (builds.length === 0) return;
    const names = builds.map(({ program }) => program);
    process.stderr.write(`Building ${names.join(', ')}…\n`);
    for (const name of names) rmSync(stampPath(root, name), { force: true });
    await runStep(process.execPath, ['tools/build/build.mjs', ...names], {
      cwd: root,
      failure: 'The build failed: see the errors above.',
    });
    for (const { program, hash } of builds) writeFileSync(stampPath(root, program), hash);
  });
}

/**
 * Changes whenever something that goes into the program does.
 * @param {string} root
 * @param {string} program
 * @returns {string}
 */
export function sourcesHash(root, program) {
  const hash = createHash('sha256');
  const add = (/** @type {string} */ path) => {
    if (path.endsWith('.spec.ts')) return;
    try {
      const content = readFileSync(join(root, path));
      hash.update(path).update(content);
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === 'EISDIR') for (const name of visibleNames(join(root, path))) add(`${path}/${name}`);
      // Editors save by renaming, so a file may be gone for an instant.
      else if (code !== 'ENOENT') throw error;
    }
  };
  [`${tools.includes(program) ? 'tools' : 'apps'}/${program}`, ...sharedSources].forEach(add);
  return hash.digest('hex');
}

/**
 * The hash of the sources that `dist/PROGRAM` was built from.
 * @param {string} root
 * @param {string} program
 * @returns {string | undefined}
 */
export function builtHash(root, program) {
  const stamp = stampPath(root, program);
  const entry = program === 'web' ? 'site/index.html' : 'main.js';
  const built = existsSync(stamp) && existsSync(join(root, 'dist', program, entry));
  return built ? readFileSync(stamp, 'utf8') : undefined;
}

/** @type {(root: string, program: string) => string} */
const stampPath = (root, program) => join(root, 'dist', program, 'sources.sha256');

/** @type {(folder: string) => string[]} */
const visibleNames = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort();
