import { watch } from 'vue';
import type { AsyncData } from './use-async-data';

/**
 * Reloads the data at an interval. The interval starts when a response arrives, so the next request never aborts a
 * slow one.
 * @param intervalMs returns undefined to pause polling
 */
export function usePolling(
  { loading, reload }: AsyncData<unknown>,
  intervalMs: () => number | undefined,
): void {
  watch([loading, intervalMs], ([isLoading, interval], _, onCleanup) => {
    if (isLoading || interval === undefined) return;
    const timer = setTimeout(reload, interval);
    onCleanup(() => clearTimeout(timer));
  });
}
