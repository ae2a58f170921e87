/** OpenSearch will not run as root. When the command runs as root, this arranges for another user to run it. */
import { problem } from '@huojia/messages';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CommandError } from '../../../command-error';
import { runProgram, succeeds } from '../../../run-program';
import { warn } from '../../../terminal/output';
import { isRoot } from '../install/cache';

/**
 * A user and group id that Debian and Ubuntu give to no account. `nobody` is not used, because any other program that
 * runs as `nobody` could then read the server's files and environment.
 */
const SERVER_ID = 65533;
const runAsServer = [
  'setpriv',
  `--reuid=${SERVER_ID}`,
  `--regid=${SERVER_ID}`,
  '--clear-groups',
  '--no-new-privs',
] as const;
const MOUNTS = '/run/huojia';

export interface Folders {
  /** The installed programs, which the server only reads. */
  cache: string;
  /** The folder that the server owns and writes to. */
  data: string;
}

/** A command prefix that runs a server as some user other than root, and where that user finds the folders. */
export interface UnprivilegedLaunch extends Folders {
  prefix: readonly string[];
}

/**
 * Root's folders are often under /root, which no other user may enter and whose permissions we do not change. In that
 * case the server sees them through bind mounts, in a mount namespace that ends with the server.
 */
export async function prepareUnprivileged(folders: Folders, homeId: string): Promise<UnprivilegedLaunch> {
  // Removes a dangling link, which `moveOutOfHome` leaves in a home that has since been copied to another machine.
  if (!existsSync(folders.data) && lstatSync(folders.data, { throwIfNoEntry: false }))
    unlinkSync(folders.data);
  mkdirSync(folders.data, { recursive: true, mode: 0o700 });
  if (!isRoot()) return { ...folders, prefix: [] };

  const cache = realpathSync(folders.cache);
  const data = realpathSync(folders.data);
  const cacheIsOpen = await canEnter(cache);
  if (cacheIsOpen && (await canEnter(dirname(data)))) return { cache, data, prefix: runAsServer };

  const script = `mkdir -p -m 755 ${MOUNTS} ${MOUNTS}/cache ${MOUNTS}/data &&
    mount --bind "$1" ${MOUNTS}/cache && mount --bind "$2" ${MOUNTS}/data && shift 2 && exec "$@"`;
  const mounted = ['--mount', 'sh', '-c', script, 'sh', cache, data, ...runAsServer];
  if (await succeeds(runProgram('unshare', [...mounted, 'test', '-x', `${MOUNTS}/cache`]))) {
    return { cache: `${MOUNTS}/cache`, data: `${MOUNTS}/data`, prefix: ['unshare', ...mounted] };
  }

  // The bind mounts failed, as they do in an unprivileged container, so the data has to move instead.
  if (!cacheIsOpen) {
    throw new CommandError(problem('command.installFailed', { kind: 'closedCache', cache }));
  }
  return { cache, data: await moveOutOfHome(folders.data, homeId), prefix: runAsServer };
}

/** Makes the folder the server's own, and closes it to every other user. */
export async function chownToServer(folder: string): Promise<void> {
  chmodSync(folder, 0o700);
  if (isRoot())
    await runProgram('chown', ['-R', '--no-dereference', `${SERVER_ID}:${SERVER_ID}`, realpathSync(folder)]);
}

function canEnter(folder: string): Promise<boolean> {
  const [program, ...args] = runAsServer;
  return succeeds(runProgram(program, [...args, 'test', '-x', folder]));
}

export const outsideIndexFolder = (homeId: string): string => join('/var/lib/huojia', homeId);

async function moveOutOfHome(data: string, homeId: string): Promise<string> {
  const outside = outsideIndexFolder(homeId);
  if (lstatSync(data).isSymbolicLink()) return realpathSync(data);
  warn(problem('command.startWarning', { kind: 'indexOutsideHome', folder: outside }));
  mkdirSync(outside, { recursive: true, mode: 0o700 });
  chmodSync(dirname(outside), 0o755);
  await runProgram('cp', ['-aT', data, outside]);
  rmSync(data, { recursive: true });
  symlinkSync(outside, data);
  return outside;
}
