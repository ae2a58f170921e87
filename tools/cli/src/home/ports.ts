import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';
import { CommandError } from '../command-error';
import type { EnvValues } from './env-file';
import { instanceNames, serverNames, serviceNames, type InstanceName } from './process-names';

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

export async function checkGatewayPort(port: number, host: string): Promise<void> {
  const error = await listenError(port, host);
  if (error === undefined) return;
  const hint = `choose another with --port, as in \`npm start -- --port ${port < 1024 || port === 65535 ? DEFAULT_GATEWAY_PORT : port + 1}\``;
  if (error === 'EADDRINUSE') {
    throw new CommandError(`Port ${port} is already in use. Stop the program that has it, or ${hint}.`);
  }
  if (error === 'EACCES') throw new CommandError(`Only root may listen on port ${port}: ${hint}.`);
  throw new CommandError(
    `Cannot listen on ${host} (${error}). Set HUOJIA_BIND to an address of this machine.`,
  );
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
  const taken = (port: number, among: EnvValues): boolean => Object.values(among).includes(String(port));
  for (const [setting, owner] of innerPorts(replicas)) {
    let port = Number(stored[setting]);
    const clashes = taken(port, chosen) || stored[setting] === stored['HUOJIA_PORT'];
    const usable = isPort(port) && !clashes && (running.includes(owner) || !(await listenError(port)));
    if (!usable) {
      // This is below the ephemeral range, where an outgoing connection could take the port at any time.
      do port = randomInt(20_000, 32_000);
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
