import { pick } from 'es-toolkit';
import { join } from 'node:path';
import { builtHash } from '../../../../bin/build-programs.mjs';
import { checkoutRoot } from '../../../checkout';
import { hubSettings, serviceEnvironment } from '../../../config/service-environment';
import type { EnvValues } from '../../../home/env-file';
import type { InstanceName, ServiceName } from '../../../home/process-names';
import { cacheFolder } from '../install/cache';
import { portOf, type DefinitionContext, type ProcessDefinition } from './process-definition';

export function defineService(
  service: ServiceName,
  instance: InstanceName,
  { home, settings, stack }: DefinitionContext,
): ProcessDefinition {
  const instanceUrls = (other: ServiceName): string =>
    home
      .instancesOf(other)
      .map((each) => `http://127.0.0.1:${portOf(settings, each)}`)
      .join();
  const reachable: EnvValues = {
    MODEL_CACHE: join(cacheFolder(stack), 'models'),
    ...(service === 'list' && hubSettings(settings)),
    ...settings,
    PRODUCT_URL: instanceUrls('product'),
    LIST_URL: instanceUrls('list'),
  };
  return {
    launch: {
      command: [process.execPath, '--enable-source-maps', join(checkoutRoot, 'dist', service, 'main.js')],
      log: service,
      env: {
        ...serviceEnvironment(service, reachable),
        ...pick(reachable, ['NODE_EXTRA_CA_CERTS']),
        NODE_ENV: 'production',
        HOST: '127.0.0.1',
        PORT: String(portOf(settings, instance)),
        // The build's hash is part of the launch, so that a new build replaces the running process.
        HUOJIA_BUILD: builtHash(checkoutRoot, service) ?? '',
      },
    },
  };
}
