import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'nx.json')) || dirname(folder) === folder) return folder;
  return findRoot(dirname(folder));
}

/** Searched for, because this file runs from `dist` when built and from `tools` under test. */
export const checkoutRoot = findRoot(__dirname);
