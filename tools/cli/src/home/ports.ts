import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';
import { CommandError } from '../command-error';
import type { EnvValues } from './env-file';
import { instanceNames, serverNames, serviceNames, type InstanceName } from './process-names';

export const DEFAULT_GATEWAY_PORT = 8080;

/** Each inner port's setting, and the process that listens on it. */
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

/** The error code that listening there would give, or undefined when the port is free. */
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

/** Keeps each stored port, unless another program took it while its owner was not running. */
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
      // Below the range that the kernel hands to outgoing connections, which could take it at any time.
      do port = randomInt(20_000, 32_000);
      while (taken(port, stored) || taken(port, chosen) || (await listenError(port)));
    }
    chosen[setting] = String(port);
  }
  return chosen;
}

/** Whether another program has a stored port whose owner is not running. */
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
