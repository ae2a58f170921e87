import { nextTick } from 'vue';
import type { HistoryState, Router } from 'vue-router';
import { localStorageItem } from '../../storage/local-storage';
import { redirectTarget } from './redirect-target';

const BOUNCE_MS = 10_000;
const lastDeparture = localStorageItem('huojia.lastRedirect');

/** The other site may send the shopper straight back, so the same address is not followed twice in quick succession. */
function leaveFor({ href }: URL): void {
  const [time, lastHref] = lastDeparture.read()?.split(' ') ?? [];
  if (lastHref === href && Math.abs(Date.now() - Number(time)) < BOUNCE_MS) return;
  lastDeparture.write(`${Date.now()} ${href}`);
  location.replace(href);
}

/**
 * Goes to an address in place of the current history entry, so that Back does not return to the redirect. For a page
 * of the storefront, it resolves once that page has been rendered.
 */
export async function followRedirect(router: Router, address: string, state: HistoryState): Promise<void> {
  const url = redirectTarget(address, location.origin);
  if (!url) return;
  const { name, path, query, hash } = router.resolve(url.pathname + url.search + url.hash);
  if (url.origin !== location.origin || name === 'notFound') {
    leaveFor(url);
    return;
  }
  await router.replace({ path, query, hash, state });
  await nextTick();
}
