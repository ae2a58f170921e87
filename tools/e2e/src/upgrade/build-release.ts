import { outsideNpmRun } from '@huojia/testkit/own-shop';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Builds a released commit with its own lock file, and returns the path of its command. The build is cached. */
export function buildRelease(commit) {
  const releases = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'huojia-releases');
  const checkout = join(releases, commit);
  if (!existsSync(checkout)) {
    mkdirSync(releases, { recursive: true });
    const unpacked = mkdtempSync(`${checkout}-`);
    // In a shallow clone, this needs `git fetch --unshallow` first.
    const archive = execFileSync('git', ['archive', commit], {
      cwd: join(__dirname, '../../../..'),
      maxBuffer: 1 << 28,
    });
    execFileSync('tar', ['-x', '-C', unpacked], { input: archive });
    renameSync(unpacked, checkout);
  }
  execFileSync(process.execPath, ['tools/cli/bin/set-up.mjs'], { cwd: checkout, env: outsideNpmRun });
  return join(checkout, 'dist/cli/main.js');
}
