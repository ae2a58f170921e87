import { watch } from 'vue';
import { createRouter, createWebHistory, START_LOCATION, type RouteLocationRaw } from 'vue-router';
import { pageGroups } from './pages';
import SignInPage from './session/SignInPage.vue';
import { session } from './session/session';
import ConsoleShell from './shell/ConsoleShell.vue';

export const router = createRouter({
  history: createWebHistory('/console'),
  routes: [
    { path: '/sign-in', name: 'signIn', component: SignInPage },
    {
      path: '/',
      component: ConsoleShell,
      redirect: '/health',
      children: Object.values(pageGroups)
        .flat()
        .map(({ name, component }) => ({ path: name, name, component })),
    },
    { path: '/:unknown(.*)', redirect: '/health' },
  ],
});

const signInThen = (next: string): RouteLocationRaw => ({ name: 'signIn', query: { next } });

router.beforeEach(({ name, query: { next }, fullPath }) => {
  if (name !== 'signIn') return session.value ? true : signInThen(fullPath);
  if (!session.value) return true;
  return typeof next === 'string' && next.startsWith('/') ? next : '/';
});

router.afterEach((to, from) => {
  const isAnotherView = ['page', 'id', 'before'].some((key) => to.query[key] !== from.query[key]);
  if (to.path !== from.path || isAnotherView) scrollTo({ top: 0 });
});

// A tab from before an upgrade may ask for a script that is gone. A full load brings the new build.
router.onError((_error, to, from) => {
  if (from !== START_LOCATION) location.assign(router.resolve(to.fullPath).href);
});

// The first guard decides where a change of session leads.
watch(session, async () => {
  // A token can be refused while the first page is still loading, when there is no address to return to yet.
  await router.isReady();
  const { path, query } = router.currentRoute.value;
  void router.replace({ path, query, force: true });
});
