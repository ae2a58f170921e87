import { instanceNumber, processOf, type InstanceName } from '../../home/process-names';
import { CRASH_LOOP_THRESHOLD, RECOVERED_AFTER_MS } from '../crash-loop';
import type { ProcessStatus } from '../runtime';

/** The fields that we read of `docker inspect`'s output. */
export interface Container {
  Name: string;
  RestartCount: number;
  State: { Status: string; Pid: number; StartedAt: string; Health?: { Status: string } };
  Config: { Labels: Record<string, string> };
  Mounts: { Source: string; Destination: string }[];
}

export function findContainer(name: InstanceName, containers: readonly Container[]): Container | undefined {
  return containers.find(
    ({ Config: { Labels } }) =>
      Labels['com.docker.compose.service'] === processOf(name) &&
      (Labels['com.docker.compose.container-number'] ?? '1') === instanceNumber(name),
  );
}

export function statusOf(name: InstanceName, containers: readonly Container[]): ProcessStatus {
  const found = findContainer(name, containers);
  if (!found)
    return {
      name,
      pid: null,
      up: false,
      supervised: true,
      restarting: false,
      restarts: 0,
      crashLoop: false,
      container: null,
    };
  const { Name, RestartCount: restarts, State } = found;
  const up = State.Status === 'running';
  const restarting = State.Status === 'restarting';
  // Docker counts all restarts, and not only those in a row.
  const hasJustStarted = up && Date.now() - Date.parse(State.StartedAt) < RECOVERED_AFTER_MS;
  const crashLoop = restarts >= CRASH_LOOP_THRESHOLD && (restarting || hasJustStarted);
  return {
    name,
    pid: up ? State.Pid : null,
    up,
    supervised: true,
    restarting,
    restarts,
    crashLoop,
    container: Name.replace(/^\//, ''),
  };
}
