import { watch } from 'vue';
import { useLatest, type Latest } from '../../api/use-latest';

/** Loads again and again. The pause counts from the last answer, so that a slow one is never cut short by the next. */
export function useRefreshing<T>(seconds: number, load: (signal: AbortSignal) => Promise<T>): Latest<T> {
  const latest = useLatest(
    () => null,
    (_, signal) => load(signal),
  );
  watch(latest.loading, (loading, _, onCleanup) => {
    if (loading) return;
    const timer = setTimeout(latest.reload, seconds * 1000);
    onCleanup(() => clearTimeout(timer));
  });
  return latest;
}
