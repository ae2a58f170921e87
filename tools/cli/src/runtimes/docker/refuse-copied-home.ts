import { problem } from '@huojia/messages';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../../command-error';
import { readEnvFile } from '../../home/env-file';
import type { Home } from '../../home/home';
import type { Container } from './container-status';

/** A copy of a home names the same Compose project as the original, and would take over or delete its containers. */
export function refuseCopiedHome(home: Home, containers: readonly Container[]): void {
  // Each server mounts its folder of the home's `config` here.
  const mount = containers
    .flatMap(({ Mounts }) => Mounts)
    .find(({ Destination }) => Destination === '/huojia');
  if (!mount) return;
  const owner = join(mount.Source, '../..');
  // A home that has been moved leaves no settings behind.
  const isInUse =
    readEnvFile(join(owner, '.env'))['COMPOSE_PROJECT_NAME'] === home.settings()['COMPOSE_PROJECT_NAME'];
  if (isInUse && realpathSync(owner) !== realpathSync(home.folder))
    throw new CommandError(
      problem('command.unusableHome', { kind: 'copied', original: owner, file: home.path('.env') }),
    );
}
