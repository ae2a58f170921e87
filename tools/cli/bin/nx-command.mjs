import { existsSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join, resolve } from 'node:path';

/**
 * The arguments and environment with which Node.js runs this checkout's Nx.
 * @param {string} root
 * @param {readonly string[]} nxArgs
 * @returns {{ args: string[], env: NodeJS.ProcessEnv }}
 */
export function nxCommand(root, nxArgs) {
  const nx = createRequire(join(root, 'package.json')).resolve('nx/bin/nx.js');
  const env = {
    // Nx forces colours on its tasks, even when the output goes to a file.
    ...(process.stderr.isTTY ? {} : { FORCE_COLOR: '0' }),
    ...process.env,
    // The targets call `node`, which must be this one.
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
    // With a trailing slash, Nx's module boundary rule would match no file to a project, and pass everything.
    NX_WORKSPACE_ROOT_PATH: resolve(root),
    // nx.json disables these two as well, but the caller's environment would override it.
    NX_DAEMON: 'false',
    NX_NO_CLOUD: 'true',
    // A .env file in the checkout holds a shop's settings, which must not reach builds or tests.
    NX_LOAD_DOT_ENV_FILES: 'false',
    // Starting a process for each of Nx's built-in plugins takes longer than running them.
    NX_ISOLATE_PLUGINS: 'false',
  };
  return { args: [nx, ...nxArgs], env };
}

/**
 * Makes Nx read every file again, which takes milliseconds. Nx reuses a file's hash while its modification time
 * is unchanged, so it would miss an edit by a tool that preserves times, such as `cp -p`, `rsync` or `unzip`.
 * @param {string} root
 */
export function clearNxFileHashes(root) {
  const folder = join(root, '.nx', 'workspace-data');
  if (!existsSync(folder)) return;
  for (const name of readdirSync(folder)) {
    if (/^nx_files.*\.nxt$/.test(name)) rmSync(join(folder, name), { force: true });
  }
}
