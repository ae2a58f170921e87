import { CommandError } from '../command-error';
import type { Home, RuntimeName } from '../home/home';
import { isOnPath } from '../run-program';
import { DockerRuntime, whyDockerIsUnavailable } from '../runtimes/docker/docker-runtime';
import { NativeRuntime } from '../runtimes/native/native-runtime';
import type { Runtime } from '../runtimes/runtime';

export function runtimeOf(home: Home, name: RuntimeName = home.state().runtime): Runtime {
  return name === 'docker' ? new DockerRuntime(home) : new NativeRuntime(home);
}

/** A home with data keeps its runtime. A new home gets the requested one, or else Docker if Docker is running. */
export async function chooseRuntime(home: Home, requested: RuntimeName | undefined): Promise<RuntimeName> {
  const existing = home.exists() && home.state().hasStarted ? home.state().runtime : undefined;
  if (existing && requested && existing !== requested) {
    throw new CommandError(
      `The data in ${home.folder} belongs to the ${existing} runtime. Use another --home for --runtime ${requested}.`,
    );
  }
  const wanted = existing ?? requested;
  if (wanted !== 'native') {
    const problem = await whyDockerIsUnavailable();
    if (problem === undefined) return 'docker';
    if (wanted === 'docker') throw new CommandError(problem);
  }
  if (process.platform === 'linux' && isOnPath('apt-get')) return 'native';
  throw new CommandError(
    'Without Docker, Huojia runs only on Debian and Ubuntu (WSL 2 included). Install and start Docker, then try again.',
  );
}
