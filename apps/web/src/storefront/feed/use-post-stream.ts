import type { PostPage } from '@huojia/contracts';
import { shallowRef, type Ref, type ShallowRef } from 'vue';
import type { CallFailed } from '../../api/call';
import { shopper, shopperCall } from '../account/session';
import { useAction } from '../forms/use-action';

interface PostStream {
  /** All the pages so far, as one. */
  read: ShallowRef<PostPage | undefined>;
  busy: Ref<boolean>;
  failure: ShallowRef<CallFailed | undefined>;
  loadMore: () => Promise<void>;
  drop: (postId: string) => void;
}

/** So that Back from a product returns to the same place, however far down it was. */
const scrolled = new Map<string, PostPage>();

/** For when what was read is known to be out of date. */
export const forgetStreams = (): void => scrolled.clear();

const cameBack = (): boolean => Boolean((history.state as { forward?: string } | null)?.forward);

export function usePostStream(path: string, filter: Record<string, string>): PostStream {
  const key = JSON.stringify([shopper.value?.id, path, filter]);
  const read = shallowRef(cameBack() ? scrolled.get(key) : undefined);
  const { busy, failure, run } = useAction();

  async function readNext(): Promise<void> {
    const cursor = read.value?.nextCursor;
    if (cursor === null) return;
    const query = new URLSearchParams(cursor ? { ...filter, cursor } : filter).toString();
    const { posts, nextCursor } = await shopperCall<PostPage>(`${path}?${query}`);
    read.value = { posts: [...(read.value?.posts ?? []), ...posts], nextCursor };
    scrolled.set(key, read.value);
  }

  function drop(postId: string): void {
    forgetStreams();
    read.value &&= { ...read.value, posts: read.value.posts.filter(({ id }) => id !== postId) };
  }

  const loadMore = (): Promise<void> => run(readNext);
  if (!read.value) void loadMore();
  return { read, busy, failure, loadMore, drop };
}
