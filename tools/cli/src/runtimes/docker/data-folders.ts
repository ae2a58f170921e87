import { problem } from '@huojia/messages';
import { intersection } from 'es-toolkit';
import { existsSync, mkdirSync } from 'node:fs';
import { CommandError } from '../../command-error';
import { requireSetting } from '../../home/generate-settings';
import type { Home } from '../../home/home';
import type { ProcessName } from '../../home/process-names';
import { runProgram } from '../../run-program';
import { progress } from '../../terminal/output';

/** The servers whose data cannot be rebuilt, and is therefore kept in the home. */
const SERVERS = ['mysql', 'redis', 'rabbitmq'] as const;

type Compose = (args: readonly string[]) => Promise<string>;

const listVolumes = async (): Promise<string[]> =>
  (await runProgram('docker', ['volume', 'ls', '--quiet'])).split('\n');

/** Creates the servers' data folders. The first release kept the data in volumes, from which it is copied. */
export async function prepareDataFolders(
  home: Home,
  names: readonly ProcessName[],
  compose: Compose,
): Promise<void> {
  const project = requireSetting(home.settings(), 'COMPOSE_PROJECT_NAME');
  mkdirSync(home.path('data', 'docker'), { recursive: true, mode: 0o700 });
  for (const server of SERVERS) {
    if (!names.includes(server) || existsSync(home.path('data', 'docker', server))) continue;
    const volume = `${project}_${server}`;
    if (!(await listVolumes()).includes(volume)) {
      if (server === 'mysql' && home.state().hasStarted)
        throw new CommandError(
          problem('command.unusableHome', {
            kind: 'noDatabase',
            folder: home.path('data', 'docker'),
            volume,
          }),
        );
      mkdirSync(home.path('data', 'docker', server));
      continue;
    }
    progress(
      `Copying the volume ${volume} into the home. You may delete the volume once the shop is running.`,
    );
    await compose(['stop', server]);
    // The folder gets its name last, so an interrupted copy is never taken for the data.
    const copy = `rm -rf ${server}.partial && cp -a /volume ${server}.partial && sync && mv ${server}.partial ${server}`;
    await runAsRoot(home, compose, copy, ['--volume', `${volume}:/volume:ro`]);
  }
}

/** Deletes the data in the home, and the first release's volumes. */
export async function deleteData(home: Home, compose: Compose): Promise<void> {
  const project = requireSetting(home.settings(), 'COMPOSE_PROJECT_NAME');
  const volumes = intersection(
    await listVolumes(),
    SERVERS.map((server) => `${project}_${server}`),
  );
  if (volumes.length > 0) await runProgram('docker', ['volume', 'rm', ...volumes]);
  if (existsSync(home.path('data', 'docker'))) await runAsRoot(home, compose, 'find . -mindepth 1 -delete');
}

/** Runs a script in the data folder. It needs a container, because the files belong to the servers' own users. */
async function runAsRoot(
  home: Home,
  compose: Compose,
  script: string,
  options: readonly string[] = [],
): Promise<void> {
  const config = JSON.parse(await compose(['config', '--format', 'json'])) as {
    services: { mysql: { image: string } };
  };
  const folder = ['--volume', `${home.path('data', 'docker')}:/home-data`, '--workdir', '/home-data'];
  const command = ['--entrypoint', 'sh', config.services.mysql.image, '-c', script];
  await runProgram('docker', ['run', '--rm', '--network', 'none', ...folder, ...options, ...command]);
}
