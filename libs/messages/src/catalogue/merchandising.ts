/** Synonyms, rules, collections, banners and facets. */
export const merchandising = {};
