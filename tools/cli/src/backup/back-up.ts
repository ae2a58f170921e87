import { problem } from '@huojia/messages';
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { withLock } from '../../bin/lock.mjs';
import { CommandError } from '../command-error';
import type { Home } from '../home/home';
import { runtimeOf } from '../stack/choose-runtime';
import { progress } from '../terminal/output';
import { currentRelease, DUMP, FORMAT, HOME_ENTRIES, MANIFEST, writeArchive, type Manifest } from './archive';
import { Databases } from './databases';

/** Writes a backup of the shop while it keeps running. A file at `path` is replaced only by a complete archive. */
export async function backUp(home: Home, path: string, signal: AbortSignal): Promise<Manifest> {
  checkDestination(home, path);
  const { engine = 'elasticsearch', replicas = 1, demo, isRestoring } = home.state();
  const databases = new Databases(home, runtimeOf(home), signal);
  const mysql = await databases.serverProduct();
  if (isRestoring || !(await databases.hasTables()))
    throw new CommandError(problem('command.backupRefused', { kind: 'notStarted', home: home.folder }));

  // This is not the home's lock, which would keep the supervisor from restarting anything meanwhile.
  return withLock(
    home.path('run', 'backup.lock'),
    { waiting: 'Waiting for another backup…', signal },
    async () => {
      const scratch = home.path('run', 'backup');
      const partial = `${path}.partial`;
      const cleanUp = (): void => {
        rmSync(scratch, { recursive: true, force: true });
        rmSync(partial, { force: true });
      };
      cleanUp();
      mkdirSync(scratch, { mode: 0o700 });
      try {
        const time = new Date().toISOString();
        const manifest = {
          format: FORMAT,
          release: currentRelease(),
          time,
          mysql,
          engine,
          replicas,
          hasDemo: demo === 'loaded',
        };
        writeFileSync(join(scratch, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
        progress('Reading the databases…');
        await databases.dump(join(scratch, DUMP));
        await writeArchive(partial, home, scratch, signal);
        renameSync(partial, path);
        return manifest;
      } finally {
        cleanUp();
      }
    },
  );
}

function checkDestination(home: Home, path: string): void {
  const [first = ''] = relative(home.folder, path).split('/');
  // The gateway serves `files` to everyone, and the archive holds every secret.
  if ([...HOME_ENTRIES, 'home.json', 'config', 'data', 'run'].includes(first))
    throw new CommandError(
      problem('command.backupRefused', { kind: 'insideHome', path: home.path(first) }),
      2,
    );
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new CommandError(problem('command.backupRefused', { kind: 'notFile', path }), 2);
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw new CommandError(problem('command.backupRefused', { kind: 'noFolder', path: dirname(path) }), 2);
}
