import { watch } from 'vue';
import type { Latest } from './use-latest';

/**
 * Loads again and again. The pause counts from the last answer, so that a slow one is never cut short by the next.
 * @param pauseMs gives undefined while there is nothing more to learn
 */
export function useRepeat({ loading, reload }: Latest<unknown>, pauseMs: () => number | undefined): void {
  watch([loading, pauseMs], ([isLoading, pause], _, onCleanup) => {
    if (isLoading || pause === undefined) return;
    const timer = setTimeout(reload, pause);
    onCleanup(() => clearTimeout(timer));
  });
}
