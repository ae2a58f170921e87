import { mkdirSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { gatewayFiles } from '../../../config/gateway-config';
import { checkGatewayPort } from '../../../home/ports';
import { runProgram, succeeds } from '../../../run-program';
import { isRoot } from '../install/cache';
import { libraryPath } from '../install/system-packages';
import { portOf, respondsOk, type DefinitionContext, type ProcessDefinition } from './process-definition';

export async function defineGateway({
  home,
  settings,
  stack,
  root,
}: DefinitionContext): Promise<ProcessDefinition> {
  const nginx = join(root, 'usr/sbin/nginx');
  const env = { LD_LIBRARY_PATH: libraryPath(root) };
  // Ubuntu 22.04's nginx is too old for `-e`. Without the flag, it only warns that it cannot open the system's log.
  const earlyLog = (await succeeds(runProgram(nginx, ['-e', 'stderr', '-v'], { env })))
    ? ['-e', 'stderr']
    : [];
  const bind = stack.HUOJIA_BIND;
  const port = portOf(settings, 'gateway');
  return {
    files: gatewayFiles(
      {
        // Root's workers would otherwise run as a user who cannot read the home.
        user: isRoot() ? 'root' : undefined,
        listen: `${isIPv6(bind) ? `[${bind}]` : bind}:${port}`,
        scratch: 'run/gateway',
        resolver: undefined,
        addressesOf: (service) =>
          home.instancesOf(service).map((instance) => `127.0.0.1:${portOf(settings, instance)}`),
      },
      stack,
    ),
    launch: {
      command: [nginx, '-p', './', ...earlyLog, '-c', 'config/gateway/nginx.conf'],
      env,
    },
    prepare: async () => {
      await checkGatewayPort(port, bind);
      mkdirSync(home.path('run', 'gateway'), { recursive: true, mode: 0o700 });
    },
    isReady: () => respondsOk(settings.HUOJIA_URL),
  };
}
