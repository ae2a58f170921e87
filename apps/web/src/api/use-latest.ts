import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import { CallFailed } from './call';

export interface Latest<T> {
  /** The last answer stays while the next one loads. */
  data: ShallowRef<T | undefined>;
  failure: ShallowRef<CallFailed | undefined>;
  loading: Ref<boolean>;
  reload: () => void;
}

/** Loads again whenever the input's content changes. A slow answer never replaces a newer one. */
export function useLatest<Input, T>(
  input: () => Input,
  load: (input: Input, signal: AbortSignal) => Promise<T>,
): Latest<T> {
  const data = shallowRef<T>();
  const failure = shallowRef<CallFailed>();
  const loading = ref(true);
  const reloads = ref(0);

  watch(
    [() => JSON.stringify(input()), reloads],
    async (_now, _before, onSuperseded) => {
      const current = new AbortController();
      onSuperseded(() => current.abort());
      loading.value = true;
      try {
        const answer = await load(input(), current.signal);
        if (current.signal.aborted) return;
        data.value = answer;
        failure.value = undefined;
      } catch (error) {
        if (current.signal.aborted) return;
        if (!(error instanceof CallFailed)) throw error;
        failure.value = error;
      }
      loading.value = false;
    },
    { immediate: true },
  );
  return { data, failure, loading, reload: () => (reloads.value += 1) };
}
