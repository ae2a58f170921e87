import { problem, type ParamsOf } from '@huojia/messages';
import { createServer } from 'node:net';
import { CommandError } from '../command-error';
import { candidatePorts } from './candidate-ports';
import type { EnvValues } from './env-file';
import { allListeners, type GatewayListeners, type Listener } from './gateway-listeners';
import {
  instanceNames,
  serverNames,
  serviceNames,
  type InstanceName,
  type RuntimeName,
} from './process-names';

export const DEFAULT_GATEWAY_PORT = 8080;

/** Lists the setting of every port except the gateway's, with the process that listens on it. */
function innerPorts(replicas: number): (readonly [setting: string, owner: string])[] {
  const instances = [...serviceNames, ...serverNames].flatMap((name) => instanceNames(name, replicas));
  return [
    ...[...instances, 'epmd' as const].map((name) => [portSetting(name), name] as const),
    ['RABBITMQ_DIST_PORT', 'rabbitmq'],
    ['SEARCH_TRANSPORT_PORT', 'search'],
  ];
}

export function portSetting(name: InstanceName | 'epmd'): string {
  return name === 'gateway' ? 'HUOJIA_PORT' : `${name.toUpperCase().replace('-', '_')}_PORT`;
}

/** Tries to listen on the port. Returns the error code, or undefined if the port is free. */
function listenError(port: number, host = '127.0.0.1'): Promise<string | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once('error', (error: NodeJS.ErrnoException) => resolve(error.code ?? error.message));
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}

/** Says why the gateway cannot listen there, or returns undefined if it can. */
export async function findListenerProblem(
  { host, port, setting }: Listener,
  runtime: RuntimeName,
): Promise<ParamsOf<'command.portUnusable'> | undefined> {
  const error = await listenError(port, host);
  // Docker's engine opens the port, and may use one that this user may not.
  if (error === undefined || (error === 'EACCES' && runtime === 'docker')) return undefined;
  const suggested = port < 1024 || port === 65535 ? DEFAULT_GATEWAY_PORT : port + 1;
  const example = setting === '--port' ? `npm start -- --port ${suggested}` : '';
  if (error === 'EADDRINUSE') return { kind: 'inUse', port, setting, example };
  if (error === 'EACCES') return { kind: 'privileged', port, setting, example };
  return {
    kind: 'otherAddress',
    host,
    reason: error,
    setting: setting.startsWith('INNER_') ? 'INNER_BIND' : 'HUOJIA_BIND',
  };
}

export async function checkListeners(listeners: readonly Listener[], runtime: RuntimeName): Promise<void> {
  for (const listener of listeners) {
    const fault = await findListenerProblem(listener, runtime);
    if (fault) throw new CommandError(problem('command.portUnusable', fault));
  }
}

/** Returns a free port a little above the plain one, which leaves the next few to other homes. */
export async function chooseAdminPort(listeners: GatewayListeners): Promise<number> {
  const taken = allListeners(listeners).map(({ port }) => port);
  let port = Math.min(Math.max(listeners.http.port, DEFAULT_GATEWAY_PORT), 65_000) + 10;
  while (taken.includes(port) || (await listenError(port))) port += 1;
  return port;
}

/**
 * Chooses a port for each process. A stored port is kept, unless another program took it while the process was stopped.
 */
export async function chooseInnerPorts(
  stored: EnvValues,
  running: readonly string[],
  replicas = 1,
): Promise<EnvValues> {
  const chosen: Record<string, string> = {};
  const candidates = candidatePorts();
  const taken = (port: number, among: EnvValues): boolean => Object.values(among).includes(String(port));
  for (const [setting, owner] of innerPorts(replicas)) {
    let port = Number(stored[setting]);
    const clashes = taken(port, chosen) || stored[setting] === stored['HUOJIA_PORT'];
    const usable = isPort(port) && !clashes && (running.includes(owner) || !(await listenError(port)));
    if (!usable) {
      do port = (await candidates.next()).value;
      while (taken(port, stored) || taken(port, chosen) || (await listenError(port)));
    }
    chosen[setting] = String(port);
  }
  return chosen;
}

/** Whether another program has taken the stored port of a process that is not running. */
export async function hasPortConflict(
  stored: EnvValues,
  running: readonly string[],
  replicas = 1,
): Promise<boolean> {
  const chosen = await chooseInnerPorts(stored, running, replicas);
  return Object.entries(chosen).some(([setting, port]) => stored[setting] !== port);
}

export function isPort(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= 65535;
}
