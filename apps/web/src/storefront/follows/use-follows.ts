import type { Author } from '@huojia/contracts';
import { computed, effectScope, type ComputedRef } from 'vue';
import { useAsyncData, type AsyncData } from '../../api/use-async-data';
import { shopper, shopperRequest } from '../account/session';
import { clearFeedCache } from '../feed-cache/feed-cache';

interface Follows extends Omit<AsyncData<unknown>, 'data'> {
  /** The followed authors. Undefined until they have loaded. */
  authors: ComputedRef<Author[] | undefined>;
  isFollowed: (authorId: string) => boolean;
  setFollowed: (author: Author, isFollowed: boolean) => Promise<void>;
}

const PATH = '/api/user/auth/follows';

function createFollows(): Follows {
  const { data, ...state } = useAsyncData(
    () => shopper.value?.token,
    async (token, signal) =>
      token ? { token, authors: await shopperRequest<Author[]>(PATH, { signal }) } : undefined,
  );
  const authors = computed(() =>
    data.value?.token === shopper.value?.token ? data.value?.authors : undefined,
  );
  const ids = computed(() => new Set(authors.value?.map(({ authorId }) => authorId)));

  async function setFollowed({ authorId, authorName }: Author, isFollowed: boolean): Promise<void> {
    const token = shopper.value?.token ?? '';
    await shopperRequest(`${PATH}/${encodeURIComponent(authorId)}`, {
      method: isFollowed ? 'PUT' : 'DELETE',
    });
    clearFeedCache();
    // A request that is still in flight may have been served before this change, so it is restarted.
    if (state.loading.value || state.error.value) state.reload();
    const others = (authors.value ?? []).filter((followed) => followed.authorId !== authorId);
    data.value = { token, authors: isFollowed ? [{ authorId, authorName }, ...others] : others };
  }
  return { ...state, authors, isFollowed: (authorId) => ids.value.has(authorId), setFollowed };
}

let shared: Follows | undefined;

/** The store of followed authors. All components share it, so that every button for an author shows the same state. */
export function useFollows(): Follows {
  if (shared?.error.value && !shared.loading.value) shared.reload();
  // The scope is detached, so that it outlives the component that first uses it.
  shared ??= effectScope(true).run(createFollows) as Follows;
  return shared;
}
