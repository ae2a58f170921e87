import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtHash, sourcesHash } from '../../../bin/build-programs.mjs';
import { checkoutRoot, isInstalled } from '../../checkout';
import { fingerprint } from '../../config/fingerprint';
import { writeConfig } from '../../config/write-config';
import type { Home } from '../../home/home';
import type { ServiceName } from '../../home/process-names';
import { readStackSettings } from '../../home/stack-settings';

export const DOCKERFILE = isInstalled ? 'Dockerfile.installed' : 'Dockerfile';

/**
 * Builds the images whose sources have changed since this home last built them. Even a cached build asks the registry
 * about its base image, and a shop must be able to start while that is out of reach.
 */
export async function buildChangedImages(
  home: Home,
  services: readonly ServiceName[],
  build: (services: ServiceName[]) => Promise<unknown>,
): Promise<void> {
  const shared = [
    readFileSync(join(checkoutRoot, DOCKERFILE), 'utf8'),
    readStackSettings(home.settings()).HUOJIA_IMAGE_PREFIX,
  ];
  const changed = services
    .map((service) => ({
      service,
      file: `compose/${service}.built`,
      hash: fingerprint([...shared, (isInstalled ? builtHash : sourcesHash)(checkoutRoot, service)]),
    }))
    .filter(
      ({ file, hash }) =>
        !existsSync(home.path('config', file)) || readFileSync(home.path('config', file), 'utf8') !== hash,
    );
  if (changed.length === 0) return;
  await build(changed.map(({ service }) => service));
  writeConfig(home, Object.fromEntries(changed.map(({ file, hash }) => [file, hash])));
}
