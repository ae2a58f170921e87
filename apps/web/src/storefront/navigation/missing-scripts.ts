import { ref } from 'vue';
import { START_LOCATION, type Router } from 'vue-router';

export const pageFailedToLoad = ref(false);

/** A tab from before an upgrade may ask for a script that is gone. A full load of the page brings the new build. */
export function recoverFromMissingScripts(router: Router): void {
  router.onError((_error, to, from) => {
    // This already is a full load, so another would only loop.
    if (from === START_LOCATION) pageFailedToLoad.value = true;
    else location.assign(to.fullPath);
  });
  router.afterEach(() => (pageFailedToLoad.value = false));
}
