import { problem } from '@huojia/messages';
import { CommandError } from '../command-error';
import type { Home } from '../home/home';
import type { RuntimeName } from '../home/process-names';
import { isOnPath } from '../run-program';
import { whyDockerIsUnavailable } from '../runtimes/docker/docker-availability';
import { DockerRuntime } from '../runtimes/docker/docker-runtime';
import { NativeRuntime } from '../runtimes/native/native-runtime';
import type { Runtime } from '../runtimes/runtime';

export function runtimeOf(home: Home, name: RuntimeName = home.state().runtime): Runtime {
  return name === 'docker' ? new DockerRuntime(home) : new NativeRuntime(home);
}

/**
 * A home with data keeps its runtime. A new home gets the requested one, or else the native one where that works,
 * because the containers have been run only on stand-ins for the official images.
 */
export async function chooseRuntime(home: Home, requested: RuntimeName | undefined): Promise<RuntimeName> {
  const state = home.exists() ? home.state() : undefined;
  const existing = state?.hasStarted ? state.runtime : undefined;
  if (existing && requested && existing !== requested) {
    throw new CommandError(
      problem('command.runtimeUnavailable', { kind: 'otherRuntime', home: home.folder, existing, requested }),
    );
  }
  const canRunNatively = process.platform === 'linux' && isOnPath('apt-get');
  const wanted = requested ?? state?.runtime ?? (canRunNatively ? 'native' : 'docker');
  if (wanted === 'native' && !canRunNatively)
    throw new CommandError(problem('command.runtimeUnavailable', { kind: 'notDebian' }));
  const obstacle = wanted === 'docker' ? await whyDockerIsUnavailable() : undefined;
  if (obstacle) throw new CommandError(obstacle);
  return wanted;
}
