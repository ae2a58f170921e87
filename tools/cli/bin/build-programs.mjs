import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withLock } from './lock.mjs';
import { builtHash, publishBuild } from './publish-build.mjs';
import { clearNxFileHashes, nxCommand } from './nx-command.mjs';
import { runStep, StepFailedError } from './run-step.mjs';
import { changeTimesHash, sourcesHash } from './sources-hash.mjs';

export { builtHash, sourcesHash };

const MAX_ATTEMPTS = 5;

/**
 * Whether this is an installed package, which has the built programs but no sources and no Nx.
 * @param {string} root
 * @returns {boolean}
 */
export function isPrebuilt(root) {
  return !existsSync(join(root, 'tools/build'));
}

/**
 * Brings dist/NAME up to date for each program. Nx decides whether to compile it or restore it from the cache.
 * Nx takes over a second to start, so it is skipped while no source file has changed since its last run.
 * @param {string} root
 * @param {readonly string[]} programs
 * @returns {Promise<void>}
 */
export async function buildPrograms(root, programs) {
  if (isPrebuilt(root) || programs.every((program) => isUpToDate(root, program))) return;

  await withLock(join(root, 'dist', 'build.lock'), { waiting: 'Waiting for another build…' }, async () => {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const outdated = programs.filter((program) => !isUpToDate(root, program));
      if (outdated.length === 0 || (await tryBuild(root, outdated))) return;
    }
    throw new Error('The files kept changing during the build. Try again when the edits have stopped.');
  });
}

/**
 * @param {string} root
 * @param {readonly string[]} programs
 * @returns {Promise<boolean>} False if an edit or another Nx process interfered, so that a retry is needed.
 */
async function tryBuild(root, programs) {
  process.stderr.write(`Building ${programs.join(', ')}…\n`);
  const changeTimes = new Map(programs.map((program) => [program, changeTimesHash(root, program)]));
  const hashes = new Map(programs.map((program) => [program, sourcesHash(root, program)]));
  const wasEdited = () =>
    programs.some((program) => changeTimesHash(root, program) !== changeTimes.get(program));
  try {
    await runBuildTargets(root, changeTimes);
  } catch (error) {
    if (!(error instanceof StepFailedError)) throw error;
    if (wasEdited()) return false;
    process.stderr.write(error.output);
    throw error;
  }
  // Nx may have restored the build of newer sources than those that were hashed above.
  if (wasEdited()) return false;

  for (const [program, hash] of hashes) {
    const stamp = stampPath(root, program);
    rmSync(stamp, { force: true });
    if (!publishBuild(root, program)) return false;
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, hash);
  }
  return true;
}

/**
 * @param {string} root
 * @param {ReadonlyMap<string, string>} changeTimes The `changeTimesHash` of each program to build.
 * @returns {Promise<void>}
 */
function runBuildTargets(root, changeTimes) {
  clearNxFileHashes(root);
  const { args, env } = nxCommand(root, [
    'run-many',
    '--targets=build',
    `--projects=${[...changeTimes.keys()].join()}`,
    // Stopping at the first failure prints an error in a shared lib once, instead of once for each program.
    '--parallel=1',
    '--nx-bail',
    '--output-style=static-failures-only',
  ]);
  return runStep(process.execPath, args, {
    cwd: root,
    // check-sources.mjs reads this variable.
    env: { ...env, HUOJIA_CHANGE_TIMES: JSON.stringify(Object.fromEntries(changeTimes)) },
    captureOutput: true,
    failure: 'The build failed: see the errors above.',
  });
}

/**
 * @param {string} root
 * @param {string} program
 * @returns {boolean}
 */
function isUpToDate(root, program) {
  if (builtHash(root, program) === undefined) return false;
  try {
    return readFileSync(stampPath(root, program), 'utf8') === sourcesHash(root, program);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'ENOENT') return false;
    throw error;
  }
}

/**
 * The stamp holds the hash that the program's sources had when Nx last built or restored it.
 * @param {string} root
 * @param {string} program
 * @returns {string}
 */
function stampPath(root, program) {
  return join(root, 'dist', 'stamps', program);
}
