import { pageSettings } from '../../settings/page-settings';

/** gmall's storefronts have a /search and a /register too, so beside one of them our pages take other paths. */
export const SEARCH_PATH = pageSettings.hasOwnStorefront ? '/goods' : '/search';
export const REGISTER_PATH = pageSettings.hasOwnStorefront ? '/sign-up' : '/register';
/** The gateway gives us only a few first segments beside a shop's own storefront, which may have an /account. */
export const ACCOUNT_PATH = pageSettings.hasOwnStorefront ? '/feed/account' : '/account';
