import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkoutRoot } from '../checkout';
import type { Home } from '../home/home';
import { writeConfig } from './write-config';

/** Puts the OpenAPI document and Swagger UI where the gateway serves them. */
export function publishApiDocs(home: Home): void {
  const read = (path: string): string => readFileSync(path, 'utf8');
  writeConfig(home, {
    'gateway/api-docs/openapi.json': read(join(checkoutRoot, 'docs/openapi.json')),
    'gateway/api-docs/swagger-ui.css': read(require.resolve('swagger-ui-dist/swagger-ui.css')),
    'gateway/api-docs/swagger-ui-bundle.js': read(require.resolve('swagger-ui-dist/swagger-ui-bundle.js')),
  });
}
