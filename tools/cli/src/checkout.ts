import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isPrebuilt } from '../bin/build-programs.mjs';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json')) || dirname(folder) === folder) return folder;
  return findRoot(dirname(folder));
}

/** Searched for, because this file runs from `dist` when built and from `tools` under test. */
export const checkoutRoot = findRoot(__dirname);

/** Installed by npm, with no sources. */
export const isInstalled = isPrebuilt(checkoutRoot);
