import type { FEED_LIMITS } from '@huojia/contracts';

// These limits are duplicated because importing values from the contracts would add zod to the bundle. The type
// annotations keep them equal to the server's.
export const MAX_POST_LENGTH: typeof FEED_LIMITS.postCharacters = 1000;
export const MAX_POST_GOODS: typeof FEED_LIMITS.goodsPerPost = 9;

/** Counts characters as the server does: the text is trimmed, and an emoji is one character. */
export const postLength = (text: string): number => Array.from(text.trim()).length;
