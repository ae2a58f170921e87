import { chmodSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { withLock } from '../../../../bin/lock.mjs';
import type { StackSettings } from '../../../home/stack-settings';
import { runProgram } from '../../../run-program';

export const isRoot = (): boolean => process.getuid?.() === 0;

/**
 * Returns the download cache that all of a user's homes share. For root, the cache is outside /root, because the search
 * engine runs as another user, who cannot enter that folder.
 */
export function cacheFolder(settings: StackSettings): string {
  if (settings.HUOJIA_CACHE) return settings.HUOJIA_CACHE;
  if (isRoot()) return '/var/cache/huojia';
  return join(process.env['XDG_CACHE_HOME'] || join(homedir(), '.cache'), 'huojia');
}

/**
 * Returns the cache's folder `name`, after installing it if it is missing. The folder appears atomically.
 * @param install works in a scratch folder, and returns the subfolder to keep
 */
export async function installOnce(
  cache: string,
  name: string,
  signal: AbortSignal,
  install: (scratch: string) => Promise<string>,
): Promise<string> {
  const target = join(cache, name);
  if (existsSync(target)) return target;
  if (mkdirSync(cache, { recursive: true })) chmodSync(cache, 0o755);
  const waiting = `Waiting for another command to install ${name}…`;
  await withLock(`${target}.lock`, { waiting, signal }, async () => {
    if (existsSync(target)) return;
    const scratch = `${target}.partial`;
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(scratch);
    try {
      const installed = await install(scratch);
      // The engine's user must be able to read the files. Set-uid bits are cleared, because these programs get no
      // updates.
      await runProgram('chmod', ['-R', 'a+rX,go-w,ug-s', installed], { signal });
      renameSync(installed, target);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  });
  return target;
}
