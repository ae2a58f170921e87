/** The search engines refuse to run as root. */
import { execFileSync } from 'node:child_process';
import { isRoot } from './install-once';

const NOBODY = 65_534;

export const unprivileged = isRoot ? { uid: NOBODY, gid: NOBODY } : {};

export function giveToUnprivileged(folder: string): void {
  if (isRoot) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, folder]);
}
