import { chmodSync, copyFileSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildPrograms } from '../../bin/build-programs.mjs';
import { checkoutRoot } from '../checkout';
import type { Home } from '../home/home';
import { publishCustomSites } from './publish-custom-sites';

/**
 * Old assets are kept this long, because a tab that was opened before an upgrade still requests its own build's
 * scripts.
 */
const KEEP_OLD_FILES_MS = 7 * 86_400_000;

/** Builds the storefront and the console, and puts them where the gateway serves them, with no restart. */
export async function publishPages(home: Home): Promise<void> {
  await buildPrograms(checkoutRoot, ['web']);
  mkdirSync(home.path('config'), { recursive: true, mode: 0o700 });
  publishCustomSites(home);
  // Assets are copied first, so that no page is served before the scripts that it loads.
  for (const folder of ['assets', '.']) {
    publishFolder(join(checkoutRoot, 'dist/web/site', folder), home.path('config/gateway/pages', folder));
  }
}

function publishFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  // The gateway's user inside its container must be able to read the folder, whatever the umask.
  chmodSync(to, 0o755);
  for (const name of filesIn(from)) {
    const partial = join(to, `${name}.partial`);
    copyFileSync(join(from, name), partial);
    chmodSync(partial, 0o644);
    renameSync(partial, join(to, name));
  }
  for (const name of filesIn(to)) {
    if (statSync(join(to, name)).ctimeMs < Date.now() - KEEP_OLD_FILES_MS) rmSync(join(to, name));
  }
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);
}
