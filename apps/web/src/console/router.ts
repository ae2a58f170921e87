import { watch } from 'vue';
import { createRouter, createWebHistory, type RouteLocationRaw } from 'vue-router';
import { pages } from './pages';
import { session } from './session/session';
import SignInPage from './session/SignInPage.vue';
import ConsoleShell from './shell/ConsoleShell.vue';

export const router = createRouter({
  history: createWebHistory('/console'),
  routes: [
    { path: '/sign-in', name: 'signIn', component: SignInPage },
    {
      path: '/',
      component: ConsoleShell,
      redirect: '/health',
      children: pages.map(({ name, component }) => ({ path: name, name, component })),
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
  if (to.path !== from.path || to.query.page !== from.query.page) scrollTo({ top: 0 });
});

// The first guard decides where a change of session leads.
watch(session, () => {
  const { path, query } = router.currentRoute.value;
  void router.replace({ path, query, force: true });
});
