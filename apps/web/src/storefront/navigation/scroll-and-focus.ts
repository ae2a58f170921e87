/** Manages the scroll position and focus on client-side navigation, as a browser does for full page loads. */
import { START_LOCATION, type Router, type RouterScrollBehavior } from 'vue-router';

/** The history state for a navigation that keeps the scroll position and focus, such as switching variants. */
export const IN_PLACE = { inPlace: true };

const isInPlace = (): boolean => (history.state as Partial<typeof IN_PLACE> | null)?.inPlace === true;

export function focusContent(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}

function contentLoaded(): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (document.querySelector('main [aria-busy="true"]')) requestAnimationFrame(check);
      else resolve();
    };
    check();
  });
}

let latestNavigationId = 0;

export const scrollBehavior: RouterScrollBehavior = async (_to, _from, savedPosition) => {
  latestNavigationId += 1;
  const navigationId = latestNavigationId;
  if (!savedPosition) return isInPlace() ? false : { top: 0 };
  // Scroll immediately over the skeleton, and again once the page has its real height.
  scrollTo(savedPosition);
  await contentLoaded();
  return navigationId === latestNavigationId && savedPosition;
};

export function moveFocusOnNavigation(router: Router): void {
  router.afterEach((to, from, failure) => {
    if (failure || from === START_LOCATION || to.path === from.path) return;
    if (to.name !== from.name || !isInPlace()) focusContent();
  });
}
