import { fileURLToPath } from 'node:url';
import { buildPrograms, isPrebuilt } from './build-programs.mjs';
import { installPackages } from './install-packages.mjs';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * Makes a fresh clone runnable: installs the npm packages and builds the programs, where that is needed.
 * The files in this folder import no npm package, because they run before any is installed.
 * @param {readonly string[]} programs
 * @returns {Promise<void>}
 */
export async function prepare(programs) {
  if (isPrebuilt(root)) return;
  await installPackages(root);
  await buildPrograms(root, programs);
}
