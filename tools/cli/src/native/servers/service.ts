import { pick } from 'es-toolkit';
import { join } from 'node:path';
import { builtHash } from '../../../bin/build-programs.mjs';
import { checkoutRoot } from '../../checkout';
import { serviceEnvironment } from '../../config/service-environment';
import type { CopyName, ServiceName } from '../../stack/process-names';
import { portOf, type Recipe, type RecipeContext } from './recipe';

export function serviceRecipe(
  service: ServiceName,
  copy: CopyName,
  { home, settings }: RecipeContext,
): Recipe {
  const allCopies = (other: ServiceName): string =>
    home
      .copiesOf(other)
      .map((each) => `http://127.0.0.1:${portOf(settings, each)}`)
      .join();
  const reachable = { ...settings, PRODUCT_URL: allCopies('product'), LIST_URL: allCopies('list') };
  return {
    launch: {
      command: [process.execPath, '--enable-source-maps', join(checkoutRoot, 'dist', service, 'main.js')],
      log: service,
      env: {
        ...serviceEnvironment(service, reachable),
        ...pick(settings, ['NODE_EXTRA_CA_CERTS']),
        NODE_ENV: 'production',
        HOST: '127.0.0.1',
        PORT: String(portOf(settings, copy)),
        // Makes a new build a different launch, which replaces the running one.
        HUOJIA_BUILD: builtHash(checkoutRoot, service) ?? '',
      },
    },
  };
}
