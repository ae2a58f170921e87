import { createRouter, createWebHistory } from 'vue-router';
import HomePage from '../home/HomePage.vue';
import { readListState } from '../list/list-state';
import NotFoundPage from '../notices/NotFoundPage.vue';
import { moveFocusOnArrival, scrollOnArrival } from './arrival';
import { recoverFromMissingScripts } from './missing-scripts';

export const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: '/', name: 'home', component: HomePage },
    {
      path: '/search',
      name: 'list',
      component: () => import('../list/ListPage.vue'),
      props: ({ query }) => ({ state: readListState(query) }),
    },
    {
      path: '/item/:id(\\d{1,15})',
      name: 'item',
      component: () => import('../item/ItemPage.vue'),
      props: ({ params }) => ({ skuId: Number(params.id) }),
    },
    { path: '/sign-in', name: 'signIn', component: () => import('../account/SignInPage.vue') },
    { path: '/register', name: 'register', component: () => import('../account/RegisterPage.vue') },
    { path: '/sales', name: 'sales', component: () => import('../sales/SalesPage.vue') },
    {
      path: '/sales/:id(\\d{1,15})',
      name: 'sale',
      component: () => import('../sales/SalePage.vue'),
      props: ({ params }) => ({ saleId: Number(params.id) }),
    },
    { path: '/sales/orders', name: 'orders', component: () => import('../orders/OrdersPage.vue') },
    { path: '/feed', name: 'feed', component: () => import('../feed/FeedPage.vue') },
    { path: '/feed/latest', name: 'latest', component: () => import('../feed/LatestPage.vue') },
    { path: '/feed/following', name: 'following', component: () => import('../follows/FollowingPage.vue') },
    // Not ending in the id, which the gateway would take for a file's name if it held a dot.
    {
      path: '/authors/:authorId/posts',
      name: 'author',
      component: () => import('../feed/AuthorPage.vue'),
      props: true,
    },
    { path: '/:unknown(.*)*', component: NotFoundPage },
  ],
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its successor is still experimental.
  scrollBehavior: scrollOnArrival,
});

moveFocusOnArrival(router);
recoverFromMissingScripts(router);
