/** Launches servers that no home manages, from the programs that the native runtime has unpacked. */
import { scratchFolder } from '@huojia/testkit/own-shop';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cache, isRoot } from './servers/install-once';

export { isRoot };
if (!existsSync(cache))
  throw new Error('Run `npm start -- --runtime native` once, which fetches the servers.');

export const findEntry = (folder, start) =>
  join(
    folder,
    readdirSync(folder).find((name) => name.startsWith(start)),
  );
export const packages = findEntry(cache, 'servers-');
export const openSearch = findEntry(cache, 'opensearch-2');
export const java17 = findEntry(join(packages, 'usr/lib/jvm'), 'java-17');
export const folder = scratchFolder();

const triplet = process.arch === 'arm64' ? 'aarch64-linux-gnu' : 'x86_64-linux-gnu';
export const env = {
  PATH: process.env.PATH,
  LD_LIBRARY_PATH: ['usr/lib', 'lib'].map((lib) => join(packages, lib, triplet)).join(':'),
};
/** Each running child, with the signal that ends it after the tests. */
const children = new Map();

/** @param program an absolute path, or one relative to the packages' root */
export function launch(program, args, options = {}) {
  const child = spawn(program.startsWith('/') ? program : join(packages, program), args.map(String), {
    cwd: folder,
    env,
    stdio: 'ignore',
    ...options,
  });
  child.on('exit', () => children.delete(child));
  children.set(child, options.killSignal ?? 'SIGKILL');
  return child;
}

/** Runs a program, and retries for half a minute until it succeeds. */
export function runWithRetries(program, args) {
  for (let tries = 0; ; tries += 1) {
    const { status, stdout, stderr } = spawnSync(
      program.includes('/') ? join(packages, program) : program,
      args.map(String),
      { cwd: folder, env, encoding: 'utf8' },
    );
    if (status === 0) return stdout;
    if (tries === 60) throw new Error(`${program}: ${stdout}${stderr}`);
    spawnSync('sleep', ['0.5']);
  }
}

export async function terminate(child, signal = 'SIGKILL') {
  if (child.kill(signal)) await once(child, 'exit');
}

process.on('exit', () => children.forEach((signal, child) => child.kill(signal)));
afterAll(async () => {
  await Promise.all([...children].map(([child, signal]) => terminate(child, signal)));
  rmSync(folder, { recursive: true });
});
