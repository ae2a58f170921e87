import { settings } from './home';

/**
 * Throws if a JSON response is not as docs/openapi.json describes it. The HTTP helpers call it, so every test of a
 * route also tests its contract.
 */
export async function checkResponse(method, url, status, body) {
  const { pathname } = new URL(url, settings.HUOJIA_URL);
  // The document has the gateway's health routes, and each service has others at the same paths.
  if (pathname.startsWith('/health/') && body.data !== null) return;
  // The response may be the old shop's, or that of the release from which a test upgrades.
  if (settings.LEGACY_URL || globalThis.runsOlderRelease) return;
  const problem = (await globalThis.loadOpenApiValidator()).checkResponse(method, pathname, status, body);
  if (problem) throw new Error(problem);
}
