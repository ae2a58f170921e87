import { progress } from '@huojia/testkit/scratch-shop';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const VERSION = '1.5.1';

/** Installs Meilisearch from conda-forge, once, beside the native runtime's servers. */
export function installMeilisearch(): { program: string } | { skippedBecause: string } {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    return { skippedBecause: 'it is installed only on x64 Linux' };
  const isRoot = process.getuid?.() === 0;
  const cache =
    process.env['HUOJIA_CACHE'] ?? (isRoot ? '/var/cache/huojia' : join(homedir(), '.cache/huojia'));
  const installed = join(cache, 'benchmarks', `meilisearch-${VERSION}`);
  const program = join(installed, 'bin/meilisearch');
  if (existsSync(program)) return { program };
  if (spawnSync('micromamba', ['--version']).error) return { skippedBecause: 'micromamba is not on PATH' };

  progress(`Installing Meilisearch ${VERSION} in ${installed}…`);
  mkdirSync(dirname(installed), { recursive: true });
  const scratch = mkdtempSync(`${installed}.part-`);
  try {
    const prefix = join(scratch, 'conda');
    const channel = ['--override-channels', '-c', process.env['HUOJIA_CONDA_CHANNEL'] ?? 'conda-forge'];
    const create = ['create', '-y', '-q', '--always-copy', '-p', prefix, ...channel];
    execFileSync('micromamba', [...create, `meilisearch=${VERSION}`], { stdio: 'pipe' });
    renameSync(prefix, installed);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return { program };
}
