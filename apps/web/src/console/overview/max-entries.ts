/** How many entries a card lists. Its link leads to the rest. */
export const MAX_ENTRIES = 5;
