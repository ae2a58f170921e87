import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isPrebuilt } from '../bin/build-programs.mjs';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json')) || dirname(folder) === folder) return folder;
  return findRoot(dirname(folder));
}

/** The root is searched for, because this file runs from `dist` when built and from `tools` under test. */
export const checkoutRoot = findRoot(__dirname);

/** Whether Huojia was installed as an npm package, which has built programs and no sources. */
export const isInstalled = isPrebuilt(checkoutRoot);
