import { outsideNpmRun } from '@huojia/testkit/own-shop';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const FIRST_RELEASE = '54c7aac';

/** Builds the first release with its own lock file, and returns the path of its command. The build is cached. */
export function buildFirstRelease() {
  const releases = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'huojia-releases');
  const checkout = join(releases, FIRST_RELEASE);
  if (!existsSync(checkout)) {
    mkdirSync(releases, { recursive: true });
    const unpacked = mkdtempSync(`${checkout}-`);
    // In a shallow clone, this needs `git fetch --unshallow` first.
    const archive = execFileSync('git', ['archive', FIRST_RELEASE], {
      cwd: join(__dirname, '../../../..'),
      maxBuffer: 1 << 28,
    });
    execFileSync('tar', ['-x', '-C', unpacked], { input: archive });
    renameSync(unpacked, checkout);
  }
  execFileSync(process.execPath, ['tools/cli/bin/set-up.mjs'], { cwd: checkout, env: outsideNpmRun });
  return join(checkout, 'dist/cli/main.js');
}
