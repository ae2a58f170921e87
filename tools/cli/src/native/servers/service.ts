import { join } from 'node:path';
import { builtHash } from '../../../bin/build-programs.mjs';
import { checkoutRoot } from '../../checkout';
import { serviceEnvironment } from '../../config/service-environment';
import type { ServiceName } from '../../stack/process-names';
import { portOf, type Recipe, type RecipeContext } from './recipe';

export function serviceRecipe(service: ServiceName, { settings }: RecipeContext): Recipe {
  return {
    launch: {
      command: [process.execPath, '--enable-source-maps', join(checkoutRoot, 'dist', service, 'main.js')],
      env: {
        ...serviceEnvironment(service, settings),
        NODE_ENV: 'production',
        HOST: '127.0.0.1',
        PORT: String(portOf(settings, service)),
        // Makes a new build a different launch, which replaces the running one.
        HUOJIA_BUILD: builtHash(checkoutRoot, service) ?? '',
      },
    },
  };
}
