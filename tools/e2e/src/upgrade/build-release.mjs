// Builds the first release with its own lock file, and prints the path of its command. The build is cached.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const FIRST_RELEASE = '54c7aac';

const releases = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'huojia-releases');
const checkout = join(releases, FIRST_RELEASE);
if (!existsSync(checkout)) {
  mkdirSync(releases, { recursive: true });
  const unpacked = mkdtempSync(`${checkout}-`);
  // In a shallow clone, this needs `git fetch --unshallow` first.
  const archive = execFileSync('git', ['archive', FIRST_RELEASE], {
    cwd: new URL('../../../..', import.meta.url),
    maxBuffer: 1 << 28,
  });
  execFileSync('tar', ['-x', '-C', unpacked], { input: archive });
  try {
    renameSync(unpacked, checkout);
  } catch (error) {
    // The other spec may have unpacked it meanwhile. The set-up below has a lock of its own.
    if (!existsSync(checkout)) throw error;
    rmSync(unpacked, { recursive: true });
  }
}
execFileSync(process.execPath, ['tools/cli/bin/set-up.mjs'], { cwd: checkout });
process.stdout.write(`${join(checkout, 'dist/cli/main.js')}\n`);
