import type { Author } from '@huojia/contracts';
import { computed, effectScope, type ComputedRef } from 'vue';
import { useLatest, type Latest } from '../../api/use-latest';
import { shopper, shopperCall } from '../account/session';
import { forgetStreams } from '../feed/use-post-stream';

interface Follows extends Omit<Latest<unknown>, 'data'> {
  /** Undefined until it is known. */
  authors: ComputedRef<Author[] | undefined>;
  isFollowed: (authorId: string) => boolean;
  setFollowed: (author: Author, isFollowed: boolean) => Promise<void>;
}

const PATH = '/api/user/auth/follows';

function createFollows(): Follows {
  const { data, ...state } = useLatest(
    () => shopper.value?.id,
    async (whose, signal) =>
      whose ? { whose, authors: await shopperCall<Author[]>(PATH, { signal }) } : undefined,
  );
  const authors = computed(() => (data.value?.whose === shopper.value?.id ? data.value?.authors : undefined));
  const ids = computed(() => new Set(authors.value?.map(({ authorId }) => authorId)));

  async function setFollowed({ authorId, authorName }: Author, isFollowed: boolean): Promise<void> {
    const whose = shopper.value?.id ?? '';
    await shopperCall(`${PATH}/${encodeURIComponent(authorId)}`, { method: isFollowed ? 'PUT' : 'DELETE' });
    forgetStreams();
    // A list that is on its way may have been read before the change.
    if (state.loading.value || state.failure.value) state.reload();
    const others = (authors.value ?? []).filter((each) => each.authorId !== authorId);
    data.value = { whose, authors: isFollowed ? [{ authorId, authorName }, ...others] : others };
  }
  return { ...state, authors, isFollowed: (authorId) => ids.value.has(authorId), setFollowed };
}

let shared: Follows | undefined;

/** One list for the whole visit, so that all the buttons for an author agree. */
export function useFollows(): Follows {
  if (shared?.failure.value && !shared.loading.value) shared.reload();
  // Detached, to outlive the component that asked first.
  return (shared ??= effectScope(true).run(createFollows) as Follows);
}
