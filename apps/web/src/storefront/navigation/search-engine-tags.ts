import { START_LOCATION, type RouteLocationNormalized, type Router } from 'vue-router';

const addressOf = ({ path, query }: RouteLocationNormalized): string => JSON.stringify([path, query]);

function forbidIndexing(): void {
  const tag = Object.assign(document.createElement('meta'), { name: 'robots', content: 'noindex' });
  tag.dataset['seo'] = '';
  document.head.append(tag);
}

/**
 * The first HTML has the description, canonical address and structured data of the page that was opened. They are
 * removed when the shopper moves on, or a browser would share the first page's address. Nothing replaces them, because
 * a crawler loads each address afresh.
 */
export function keepHeadCurrent(router: Router): void {
  router.afterEach((to, from, failure) => {
    if (failure || (from !== START_LOCATION && addressOf(to) === addressOf(from))) return;
    if (from !== START_LOCATION) for (const tag of document.head.querySelectorAll('[data-seo]')) tag.remove();
    // The gateway does not know every route, so it sends the page for an unknown path with status 200.
    if (to.name === 'notFound') forbidIndexing();
  });
}
