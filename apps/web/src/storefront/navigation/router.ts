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
    { path: '/:unknown(.*)*', component: NotFoundPage },
  ],
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its successor is still experimental.
  scrollBehavior: scrollOnArrival,
});

moveFocusOnArrival(router);
recoverFromMissingScripts(router);
