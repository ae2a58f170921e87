import { problem } from '@huojia/messages';
import { CommandError } from '../command-error';
import { readEnvFile } from '../home/env-file';
import { allListeners, type GatewayListeners } from '../home/gateway-listeners';
import type { Home } from '../home/home';
import { checkListeners } from '../home/ports';
import type { RuntimeName } from '../home/process-names';

/** Checks the ports that the gateway will need, so that a running gateway is not stopped for one that cannot start. */
export async function checkGatewayPorts(
  home: Home,
  wanted: GatewayListeners,
  runtime: RuntimeName,
  isRunning: boolean,
): Promise<void> {
  const listeners = allListeners(wanted);
  for (const { port } of listeners) {
    const settings = listeners.filter((other) => other.port === port).map(({ setting }) => setting);
    if (settings.length > 1)
      throw new CommandError(problem('command.unusableSettings', { kind: 'samePort', settings }));
  }
  const held = isRunning ? heldPorts(home) : [];
  await checkListeners(
    listeners.filter(({ port }) => !held.includes(port)),
    runtime,
  );
}

function heldPorts(home: Home): number[] {
  // The first release had one port, and recorded it only in this URL.
  return (
    home.state().gatewayPorts ?? [Number(readEnvFile(home.path('.env'))['HUOJIA_URL']?.split(':').at(-1))]
  );
}
