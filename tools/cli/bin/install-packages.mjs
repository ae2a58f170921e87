import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { runStep } from './run-step.mjs';

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} LockFile */

/**
 * Runs `npm ci` unless the installed packages match the lock file.
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function installPackages(root) {
  if (packagesAreInstalled(root)) return;
  const waiting = 'Waiting for another command to install the npm packages…';
  await withLock(join(root, 'dist', 'install.lock'), { waiting }, async () => {
    if (packagesAreInstalled(root)) return;
    process.stderr.write('Installing the npm packages (npm ci)…\n');
    // The build tools are development packages, which NODE_ENV=production would leave out.
    // No dependency needs its install script: native modules come prebuilt.
    await runStep('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
      cwd: root,
      shell: process.platform === 'win32',
      failure: '`npm ci` failed. Check the network, or choose a mirror with `npm config set registry URL`.',
    });
  });
}

/**
 * @param {string} root
 * @returns {boolean}
 */
export function packagesAreInstalled(root) {
  // npm writes this record last, so an interrupted install has none.
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readLockFile(record).packages;
  return Object.entries(readLockFile(join(root, 'package-lock.json')).packages).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  );
}

/**
 * @param {string} path
 * @returns {LockFile}
 */
function readLockFile(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}
