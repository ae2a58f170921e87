/** Searches, InstantSearch, SQL and index jobs. */
export const search = {};
