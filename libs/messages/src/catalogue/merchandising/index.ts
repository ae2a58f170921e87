import { lists } from './lists';
import { pages } from './pages';
import { rules } from './rules';
import { synonyms } from './synonyms';

/** What a merchant sets to steer search: lists of words, synonyms, rules, collections, banners and facets. */
export const merchandising = { ...lists, ...synonyms, ...rules, ...pages };
