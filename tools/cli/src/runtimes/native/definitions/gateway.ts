import { mapValues } from 'es-toolkit';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { gatewayFiles } from '../../../config/gateway-config';
import { allListeners, formatAddress } from '../../../home/gateway-listeners';
import { checkListeners } from '../../../home/ports';
import type { InstanceName } from '../../../home/process-names';
import { runProgram, succeeds } from '../../../run-program';
import { respondsOk } from '../../responds-ok';
import { isRoot } from '../install/cache';
import { libraryPath } from '../install/system-packages';
import { portOf, type DefinitionContext, type ProcessDefinition } from './process-definition';

export async function defineGateway({ home, settings, root }: DefinitionContext): Promise<ProcessDefinition> {
  const nginx = join(root, 'usr/sbin/nginx');
  const env = { LD_LIBRARY_PATH: libraryPath(root) };
  // Ubuntu 22.04's nginx is too old for `-e`. Without the flag, it only warns that it cannot open the system's log.
  const earlyLog = (await succeeds(runProgram(nginx, ['-e', 'stderr', '-v'], { env })))
    ? ['-e', 'stderr']
    : [];
  const listeners = home.gatewayListeners();
  const addressOfInstance = (instance: InstanceName): string => `127.0.0.1:${portOf(settings, instance)}`;
  return {
    files: gatewayFiles(
      {
        // Root's workers would otherwise run as a user who cannot read the home.
        user: isRoot() ? 'root' : undefined,
        listen: mapValues(listeners, (listener) => listener && formatAddress(listener.host, listener.port)),
        scratch: 'run/gateway',
        inContainer: false,
        addressesOf: (service) => home.instancesOf(service).map(addressOfInstance),
        addressOfInstance,
        reach: (url) => url,
      },
      home,
    ),
    launch: {
      command: [nginx, '-p', './', ...earlyLog, '-c', 'config/gateway/nginx.conf'],
      env,
    },
    prepare: async () => {
      await checkListeners(allListeners(listeners), 'native');
      mkdirSync(home.path('run', 'gateway'), { recursive: true, mode: 0o700 });
    },
    isReady: () => respondsOk(`${settings.HUOJIA_URL}/health/live`),
  };
}
