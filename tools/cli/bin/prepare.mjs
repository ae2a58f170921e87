import { fileURLToPath } from 'node:url';
import { buildPrograms, isPrebuilt } from './build-programs.mjs';
import { installPackages } from './install-packages.mjs';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * Makes a fresh clone runnable. It needs no npm package, and does nothing when nothing has changed.
 * @param {readonly string[]} programs
 * @returns {Promise<void>}
 */
export async function prepare(programs = ['cli', 'product', 'list', 'item', 'activity', 'user', 'web']) {
  if (isPrebuilt(root)) return;
  await installPackages(root);
  await buildPrograms(root, programs);
}
