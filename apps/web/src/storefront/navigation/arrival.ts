/** What a browser does by itself between documents: the scroll position and the focus. */
import { START_LOCATION, type Router, type RouterScrollBehavior } from 'vue-router';

/** The history state of a move that should feel like staying on the page. */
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

let arrivals = 0;

export const scrollOnArrival: RouterScrollBehavior = async (_to, _from, saved) => {
  const arrival = (arrivals += 1);
  if (!saved) return isInPlace() ? false : { top: 0 };
  // At once over the skeleton, and again when the page has its real height.
  scrollTo(saved);
  await contentLoaded();
  return arrival === arrivals && saved;
};

export function moveFocusOnArrival(router: Router): void {
  router.afterEach((to, from, failure) => {
    if (failure || from === START_LOCATION || to.path === from.path) return;
    if (to.name !== from.name || !isInPlace()) focusContent();
  });
}
