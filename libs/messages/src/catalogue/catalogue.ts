import { names } from './catalogue/names';
import { prices } from './catalogue/prices';
import { systems } from './catalogue/systems';

/** Brands, categories, attributes, price schedules, uploads, keys and webhooks. */
export const catalogue = { ...names, ...prices, ...systems };
