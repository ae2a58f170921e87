/** Access, outages and the HTTP layer. */
export const platform = {};
