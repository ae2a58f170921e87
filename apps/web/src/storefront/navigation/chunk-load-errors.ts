import { ref } from 'vue';
import { START_LOCATION, type Router } from 'vue-router';

export const pageFailedToLoad = ref(false);

/**
 * A tab opened before a deployment may request a chunk that no longer exists. A full page load fetches the new build.
 */
export function recoverFromChunkLoadErrors(router: Router): void {
  router.onError((_error, to, from) => {
    // This navigation is already a full page load, so reloading again would loop.
    if (from === START_LOCATION) pageFailedToLoad.value = true;
    else location.assign(to.fullPath);
  });
  router.afterEach(() => (pageFailedToLoad.value = false));
}
