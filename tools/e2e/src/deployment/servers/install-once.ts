/** Keeps the servers that only deployment tests use beside the native runtime's. Specs start synchronously, and so does this. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const isRoot = process.getuid() === 0;
export const cache =
  process.env.HUOJIA_CACHE ?? (isRoot ? '/var/cache/huojia' : join(homedir(), '.cache/huojia'));

/**
 * Returns the folder of an installation, which every user can read.
 * @param install is given an empty scratch folder, and returns the folder inside it that is to be kept
 */
export function installOnce(name: string, install: (scratch: string) => string): string {
  const parent = join(cache, 'deployment-tests');
  const installed = join(parent, name);
  if (existsSync(installed)) return installed;
  mkdirSync(parent, { recursive: true });
  const scratch = mkdtempSync(`${installed}.part-`);
  try {
    const kept = install(scratch);
    runInstaller('chmod', ['-R', 'a+rX', kept]);
    renameSync(kept, installed);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return installed;
}

/** Runs a program, and puts its output in the error if it fails. */
export function runInstaller(program: string, args: string[]): void {
  try {
    execFileSync(program, args, { env: process.env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 });
  } catch (error) {
    if (error.code === 'ENOENT') throw new Error(`This test needs ${program} on PATH.`, { cause: error });
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}
