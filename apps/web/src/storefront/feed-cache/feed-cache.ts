import type { PostPage } from '@huojia/contracts';

/**
 * The posts that each list has loaded so far. When the shopper goes Back from a product page, the list restores them,
 * so that it can return to the same scroll position, however far down that was.
 */
export const feedCache = new Map<string, PostPage>();

/** Call this after anything that changes which posts a feed contains, such as posting or following. */
export function clearFeedCache(): void {
  feedCache.clear();
}
