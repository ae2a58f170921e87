import { pageSettings } from '../../settings/page-settings';

/** gmall's storefronts have a /search and a /register too, so beside one of them our pages take other paths. */
export const SEARCH_PATH = pageSettings.hasOwnStorefront ? '/goods' : '/search';
export const REGISTER_PATH = pageSettings.hasOwnStorefront ? '/sign-up' : '/register';
