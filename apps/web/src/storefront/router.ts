import { createRouter, createWebHistory } from 'vue-router';
import { pageSettings } from '../settings/page-settings';
import { canEditAccount, canRegister } from './account/use-account-link';
import NotFoundPage from './feedback/NotFoundPage.vue';
import HomePage from './home/HomePage.vue';
import { recoverFromChunkLoadErrors } from './navigation/chunk-load-errors';
import { ACCOUNT_PATH, REGISTER_PATH, SEARCH_PATH } from './navigation/paths';
import { moveFocusOnNavigation, scrollBehavior } from './navigation/scroll-and-focus';
import { keepHeadCurrent } from './navigation/search-engine-tags';
import { parseSearchState } from './search/search-state';

export const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: '/', name: 'home', component: HomePage },
    {
      path: SEARCH_PATH,
      name: 'list',
      component: () => import('./search-results/SearchPage.vue'),
      props: ({ query }) => ({ state: parseSearchState(query) }),
    },
    {
      path: '/collections/:slug',
      name: 'collection',
      component: () => import('./collections/CollectionPage.vue'),
      props: ({ params, query }) => ({
        slug: params.slug,
        state: parseSearchState(query, String(params.slug)),
      }),
    },
    {
      path: '/item/:id(\\d{1,15})',
      name: 'item',
      component: () => import('./item/ItemPage.vue'),
      props: ({ params }) => ({ skuId: Number(params.id) }),
    },
    { path: '/sign-in', name: 'signIn', component: () => import('./account/SignInPage.vue') },
    {
      path: REGISTER_PATH,
      name: 'register',
      component: () => import('./account/RegisterPage.vue'),
      beforeEnter: ({ query }) => canRegister || { name: 'signIn', query },
    },
    {
      path: ACCOUNT_PATH,
      name: 'account',
      component: () => import('./account/AccountPage.vue'),
      beforeEnter: () => canEditAccount || { name: 'feed' },
    },
    { path: '/sales', name: 'sales', component: () => import('./sales/SalesPage.vue') },
    {
      path: '/sales/:id(\\d{1,15})',
      name: 'sale',
      component: () => import('./sales/SalePage.vue'),
      props: ({ params }) => ({ saleId: Number(params.id) }),
    },
    { path: '/sales/orders', name: 'orders', component: () => import('./orders/OrdersPage.vue') },
    { path: '/feed', name: 'feed', component: () => import('./feed/FeedPage.vue') },
    { path: '/feed/latest', name: 'latest', component: () => import('./feed/LatestPage.vue') },
    { path: '/feed/following', name: 'following', component: () => import('./feed/FollowingPage.vue') },
    // The path must not end in the id, because the gateway would treat an id that contains a dot as a file name.
    {
      path: '/authors/:authorId/posts',
      name: 'author',
      component: () => import('./feed/AuthorPage.vue'),
      props: true,
    },
    { path: '/:unknown(.*)*', name: 'notFound', component: NotFoundPage },
  ],
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its successor is still experimental.
  scrollBehavior,
});

// The home page is then the shop's own, which only the gateway can serve.
if (pageSettings.hasOwnStorefront)
  router.beforeEach(({ name }) => {
    if (name === 'home') location.assign('/');
    return name !== 'home';
  });
moveFocusOnNavigation(router);
keepHeadCurrent(router);
recoverFromChunkLoadErrors(router);
