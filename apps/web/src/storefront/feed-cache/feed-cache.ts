import type { PostPage } from '@huojia/contracts';

/**
 * The posts that each list has loaded so far. Restoring them lets Back from a product return to the same scroll
 * position, however far down it was.
 */
export const feedCache = new Map<string, PostPage>();

/** Call this after anything that changes which posts a feed contains, such as posting or following. */
export function clearFeedCache(): void {
  feedCache.clear();
}
