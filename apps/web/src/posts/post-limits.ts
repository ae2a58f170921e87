import type { FEED_LIMITS } from '@huojia/contracts';

// Copied, since importing the model's values would bring zod into the pages. The types keep them equal.
export const MAX_CHARACTERS: typeof FEED_LIMITS.postCharacters = 1000;
export const MAX_GOODS: typeof FEED_LIMITS.goodsPerPost = 9;

/** As the server counts: trimmed, and an emoji is one. */
export const lengthOf = (text: string): number => Array.from(text.trim()).length;
