import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { home, settings } from './home';

/** It reads the file, because `changeSettings` leaves `settings` as it is. */
const hasOldShop = () => /^LEGACY_URL=./m.test(readFileSync(join(home, '.env'), 'utf8'));

/**
 * Throws if a JSON response is not as docs/openapi.json describes it. The HTTP helpers call it, so every test of a
 * route also tests its contract.
 */
export async function checkResponse(method, url, status, body) {
  const { pathname } = new URL(url, settings.HUOJIA_URL);
  // The document has the gateway's health routes, and each service has others at the same paths.
  if (pathname.startsWith('/health/') && body.data !== null) return;
  if (globalThis.runsOlderRelease) return;
  const problem = (await globalThis.loadOpenApiValidator()).checkResponse(method, pathname, status, body);
  // The gateway may have passed the request on to the old shop.
  if (problem && !hasOldShop()) throw new Error(problem);
}
