/** Brands, categories, attributes, tags, price schedules, uploads, keys and webhooks. */
export const catalogue = {};
