import { useRoute, type RouteLocationRaw } from 'vue-router';
import { pageSettings } from '../../settings/page-settings';
import { returnPath } from './return-path';

/** The old shop registers shoppers on its own page, by SMS. */
export const canRegister = !pageSettings.usesLegacySignIn;
/** The old shop keeps its shoppers' names and passwords too. */
export const canEditAccount = !pageSettings.usesLegacySignIn;

/**
 * Returns a function that builds sign-in and register links which return to the current page. On those two pages, the
 * links keep the existing return path.
 */
export function useAccountLink(): (name: 'signIn' | 'register') => RouteLocationRaw {
  const route = useRoute();
  return (name) => {
    const isAccountPage = route.name === 'signIn' || route.name === 'register';
    const next = returnPath(isAccountPage ? route.query.next : route.fullPath);
    return { name, query: next === '/' ? {} : { next } };
  };
}
