import { watch } from 'vue';
import { createRouter, createWebHistory, START_LOCATION, type RouteLocationRaw } from 'vue-router';
import ConsoleLayout from './layout/ConsoleLayout.vue';
import { pageGroups } from './pages';
import { session } from './session/session';
import SignInPage from './sign-in/SignInPage.vue';

export const router = createRouter({
  history: createWebHistory('/console'),
  routes: [
    { path: '/sign-in', name: 'signIn', component: SignInPage },
    {
      path: '/',
      component: ConsoleLayout,
      redirect: '/overview',
      children: Object.values(pageGroups)
        .flat()
        .map(({ name, component }) => ({ path: name, name, component })),
    },
    { path: '/:unknown(.*)', redirect: '/overview' },
  ],
});

const signInRoute = (next: string): RouteLocationRaw => ({ name: 'signIn', query: { next } });

router.beforeEach(({ name, query: { next }, fullPath }) => {
  if (name !== 'signIn') return session.value ? true : signInRoute(fullPath);
  if (!session.value) return true;
  return typeof next === 'string' && next.startsWith('/') ? next : '/';
});

router.afterEach((to, from) => {
  const viewChanged = ['page', 'id', 'before', 'query'].some((key) => to.query[key] !== from.query[key]);
  if (to.path !== from.path || viewChanged) scrollTo({ top: 0 });
});

// A tab opened before a deployment may request a chunk that no longer exists. A full page load fetches the new build.
router.onError((_error, to, from) => {
  if (from !== START_LOCATION) location.assign(router.resolve(to.fullPath).href);
});

// When the session changes, navigate to the current route again, so that the guard above redirects to or from the
// sign-in page.
watch(session, async () => {
  // A token can be rejected during the initial navigation, when there is no current route to return to yet.
  await router.isReady();
  const { path, query } = router.currentRoute.value;
  void router.replace({ path, query, force: true });
});
