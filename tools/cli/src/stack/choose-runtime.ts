import { CommandError } from '../command-error';
import { dockerObstacle, DockerRuntime } from '../docker/docker-runtime';
import type { Home, RuntimeName } from '../home/home';
import { NativeRuntime } from '../native/native-runtime';
import { isOnPath } from '../run-program';
import type { Runtime } from './runtime';

export function runtimeOf(home: Home, name: RuntimeName = home.state().runtime): Runtime {
  return name === 'docker' ? new DockerRuntime(home) : new NativeRuntime(home);
}

/** The home's own runtime; for a new home the one asked for, or else Docker if an engine answers. */
export async function chooseRuntime(home: Home, asked: RuntimeName | undefined): Promise<RuntimeName> {
  const kept = home.exists() && home.state().hasStarted ? home.state().runtime : undefined;
  if (kept && asked && kept !== asked) {
    throw new CommandError(
      `The data in ${home.folder} belongs to the ${kept} runtime. Use another --home for --runtime ${asked}.`,
    );
  }
  const wanted = kept ?? asked;
  if (wanted !== 'native') {
    const obstacle = await dockerObstacle();
    if (obstacle === undefined) return 'docker';
    if (wanted === 'docker') throw new CommandError(obstacle);
  }
  if (process.platform === 'linux' && isOnPath('apt-get')) return 'native';
  throw new CommandError(
    'Without Docker, Huojia runs only on Debian and Ubuntu (WSL 2 included). Install and start Docker, then try again.',
  );
}
