import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import { ApiError } from './client';

export interface AsyncData<T> {
  /** The previous data is kept while the next request is in flight, and after an error. */
  data: ShallowRef<T | undefined>;
  error: ShallowRef<ApiError | undefined>;
  loading: Ref<boolean>;
  reload: () => void;
}

type Fetcher<T> = (signal: AbortSignal) => Promise<T>;
type ParamsFetcher<Params, T> = (params: Params, signal: AbortSignal) => Promise<T>;

/** Fetches data now, and again on `reload`. */
export function useAsyncData<T>(fetcher: Fetcher<T>): AsyncData<T>;
/** Fetches data now, on `reload`, and whenever the params change, as compared by their JSON. */
export function useAsyncData<Params, T>(
  getParams: () => Params,
  fetcher: ParamsFetcher<Params, T>,
): AsyncData<T>;
export function useAsyncData<Params, T>(
  ...args: [Fetcher<T>] | [() => Params, ParamsFetcher<Params, T>]
): AsyncData<T> {
  if (args.length === 2) return watchAndFetch(...args);
  const [fetcher] = args;
  return watchAndFetch(
    () => null,
    (_, signal) => fetcher(signal),
  );
}

/** Each request aborts the one before it, so a slow response never replaces a newer one. */
function watchAndFetch<Params, T>(getParams: () => Params, fetcher: ParamsFetcher<Params, T>): AsyncData<T> {
  const data = shallowRef<T>();
  const error = shallowRef<ApiError>();
  const loading = ref(true);
  const reloadCount = ref(0);

  watch(
    [() => JSON.stringify(getParams()), reloadCount],
    async (_current, _previous, onCleanup) => {
      const controller = new AbortController();
      onCleanup(() => controller.abort());
      loading.value = true;
      try {
        const response = await fetcher(getParams(), controller.signal);
        if (controller.signal.aborted) return;
        data.value = response;
        error.value = undefined;
      } catch (thrown) {
        if (controller.signal.aborted) return;
        if (!(thrown instanceof ApiError)) throw thrown;
        error.value = thrown;
      }
      loading.value = false;
    },
    { immediate: true },
  );

  function reload(): void {
    reloadCount.value += 1;
  }

  return { data, error, loading, reload };
}
