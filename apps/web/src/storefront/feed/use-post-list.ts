import type { PostPage } from '@huojia/contracts';
import { shallowRef, type Ref, type ShallowRef } from 'vue';
import type { ApiError } from '../../api/client';
import { useMutation } from '../../api/use-mutation';
import { shopper, shopperRequest } from '../account/session';
import { clearFeedCache, feedCache } from '../feed-cache/feed-cache';

interface PostListState {
  /** The posts of all pages loaded so far, with the cursor of the next page. */
  feed: ShallowRef<PostPage | undefined>;
  busy: Ref<boolean>;
  error: ShallowRef<ApiError | undefined>;
  loadMore: () => Promise<void>;
  removePost: (postId: string) => void;
}

/** Vue Router records the next entry as `forward` in the history state, so it is set on a page reached by Back. */
const isBackNavigation = (): boolean => Boolean((history.state as { forward?: string } | null)?.forward);

/** Loads posts page by page with a cursor. After Back, it restores the pages that were already loaded. */
export function usePostList(path: string, filter: Record<string, string>): PostListState {
  const key = JSON.stringify([shopper.value?.token, path, filter]);
  const feed = shallowRef(isBackNavigation() ? feedCache.get(key) : undefined);
  const { busy, error, run } = useMutation();

  async function fetchNextPage(): Promise<void> {
    const cursor = feed.value?.nextCursor;
    if (cursor === null) return;
    const query = new URLSearchParams(cursor ? { ...filter, cursor } : filter).toString();
    const { posts, nextCursor } = await shopperRequest<PostPage>(`${path}?${query}`);
    feed.value = { posts: [...(feed.value?.posts ?? []), ...posts], nextCursor };
    feedCache.set(key, feed.value);
  }

  function removePost(postId: string): void {
    clearFeedCache();
    feed.value &&= { ...feed.value, posts: feed.value.posts.filter(({ id }) => id !== postId) };
  }

  const loadMore = (): Promise<void> => run(fetchNextPage);
  if (!feed.value) void loadMore();
  return { feed, busy, error, loadMore, removePost };
}
