/** This file has no schema, so that pages can import it without zod. */
export const STOCK_LEVELS = ['inStock', 'low', 'soldOut', 'untracked'] as const;
export type StockLevel = (typeof STOCK_LEVELS)[number];

/** The highest stock that counts as low. */
export const LOW_STOCK = 10;
