import { useRoute, type RouteLocationRaw } from 'vue-router';
import { returnPath } from './return-path';

/** Gives links to sign in or register that lead back here, or from those pages to where the shopper came from. */
export function useAccountLink(): (name: 'signIn' | 'register') => RouteLocationRaw {
  const route = useRoute();
  return (name) => {
    const isAccountPage = route.name === 'signIn' || route.name === 'register';
    const next = returnPath(isAccountPage ? route.query.next : route.fullPath);
    return { name, query: next === '/' ? {} : { next } };
  };
}
